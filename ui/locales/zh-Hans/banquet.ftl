banquet-steps = 今晚的流程
banquet-step-prepare = 准备
    .go = 回去准备
banquet-step-play = 博饼
    .go = 去看各桌
banquet-step-final = 决赛
    .go = 去办决赛
banquet-step-desk = 发奖
    .go = 去发奖品
banquet-mixed-seatings = 有的桌是按另一台电脑上的座位博的，可能有人坐了两桌，也可能有人没座位。发奖前请核对名字。

banquet-deleted = 这场宴会已移到回收站。
banquet-again = 照着再办一场
