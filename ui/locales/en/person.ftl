person-rename = Rename
person-other-names = Also known as { $names }
person-luck = Luck: won { $won }, where fair dice give { $expected }
person-games = Games played
person-merge = Same person as…
person-merge-text = Who else is { $name }?
person-merge-confirm = All the games of { $other } will count for { $name }, and both names will mean one person. This cannot be undone.
person-merge-action = Merge
