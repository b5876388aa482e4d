people-empty = 榜上還沒有名字
people-empty-text = 用真名開博，每個人歷年的狀元、最好的一把和手氣都會記在這裡。
people-luck-note = 手氣：實際博到的獎品，比公平的骰子在同樣的輪次裡平均能博到的多幾成或少幾成。
people-more = 還有 { $count } 位，可以搜尋查找。
