person-rename = 改名
person-other-names = 也叫 { $names }
person-luck = 手气：博到 { $won } 份，平均是 { $expected } 份
person-games = 博过的局
person-merge = 合并为同一人
person-merge-text = 还有哪个名字也是 { $name }？
person-merge-confirm = “{ $other }”的所有记录都将算在“{ $name }”名下，两个名字从此是同一个人。合并后不能再分开。
person-merge-action = 合并
