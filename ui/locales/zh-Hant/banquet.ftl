banquet-steps = 今晚的流程
banquet-step-prepare = 準備
    .go = 回去準備
banquet-step-play = 博餅
    .go = 去看各桌
banquet-step-final = 決賽
    .go = 去辦決賽
banquet-step-desk = 發獎
    .go = 去發獎品
banquet-mixed-seatings = 有的桌是按另一台電腦上的座位博的，可能有人坐了兩桌，也可能有人沒座位。發獎前請核對名字。

banquet-deleted = 這場宴會已移到垃圾桶。
banquet-again = 照著再辦一場
