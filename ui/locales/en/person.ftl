person-rename = Rename
person-other-names = Also known as { $names }
person-games = Games played
person-merge = Same person as…
person-merge-text = Who else is { $name }?
person-merge-action = Merge
person-merge-confirm = The games of { $other } will count for { $name }. You can separate them again on this page.
person-merge-misspelt = “{ $other }” is a misspelling: write “{ $name }” in those games too
person-shared-table =
    { $count ->
        [one] These two sat at one table in one game, so they may well be two people.
       *[other] These two sat at one table in { $count } games, so they may well be two people.
    }
person-name-known = Someone has that name already
person-name-known-text = Is { $other } the { $name } who has played before? Then their games count together. You can separate them again.
person-same = Same person
person-namesake-only = No, only the same name
person-merged = Counted as this person
person-merged-merge = Another name
person-merged-spelling = Merged under one name
person-merged-match = The same name on another computer
person-separate = Separate
person-separated = { $name } has their own games again.
person-open = Their page
person-honour-champion = Zhuàngyuán
person-honour-king = Champion of champions
person-won-heat = Won the heat
person-took-part = Took part
person-no-prizes = No prizes
person-prizes-unknown = Prizes unknown
person-throw-unknown = Throw unknown
person-beaten = { $throw }, outdone
person-prizes-left-out =
    { $count ->
        [one] The prizes of one more game are unknown.
       *[other] The prizes of { $count } more games are unknown.
    }
