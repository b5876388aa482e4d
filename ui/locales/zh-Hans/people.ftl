people-empty = 榜上还没有名字
people-empty-text = 用真名开博，每个人历年的状元、最好的一把和手气都会记在这里。
people-luck-note = 手气：实际博到的奖品，比公平的骰子在同样的轮次里平均能博到的多几成或少几成。
people-more = 还有 { $count } 位，可以搜索查找。
