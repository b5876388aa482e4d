person-rename = 改名
person-other-names = 也叫 { $names }
person-luck = 手氣：博到 { $won } 份，平均是 { $expected } 份
person-games = 博過的局
person-merge = 合併為同一人
person-merge-text = 還有哪個名字也是 { $name }？
person-merge-confirm = 「{ $other }」的所有記錄都將算在「{ $name }」名下，兩個名字從此是同一個人。合併後不能再分開。
person-merge-action = 合併
