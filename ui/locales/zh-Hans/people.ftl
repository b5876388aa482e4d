people-empty = 榜上还没有名字
people-empty-text = 用真名开博，每个人历年的状元、奖品和最好的一把都会记在这里。
people-king-count = { $count } 次王中王
people-more = 还有 { $count } 位，搜名字就能找到。
