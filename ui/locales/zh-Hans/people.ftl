people-empty = 榜上还没有名字
people-empty-text = 用真名开博，每个人历年的状元、最好的一把和手气都会记在这里。
people-luck-note = 手气：博同样多把，比平均多拿或少拿了几成奖品。
people-more = 还有 { $count } 位，搜名字就能找到。
