people-empty = 榜上還沒有名字
people-empty-text = 用真名開博，每個人歷年的狀元、獎品和最好的一把都會記在這裡。
people-king-count = { $count } 次王中王
people-more = 還有 { $count } 位，可以用搜尋找。
