people-empty = 榜上還沒有名字
people-empty-text = 用真名開博，每個人歷年的狀元、最好的一把和手氣都會記在這裡。
people-luck-note = 手氣：博同樣多把，比平均多拿或少拿了幾成獎品。
people-more = 還有 { $count } 位，可以用搜尋找。
