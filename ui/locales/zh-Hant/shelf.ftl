shelf-recent = 最近的牌局
shelf-camel = 駱駝大賽勝率
    .text = 這一賽段到底誰會贏？跟著棋盤走，隨時看精確機率。
shelf-doudizhu = 鬥地主記分
    .text = 三個人，一副真牌。記分、算倍數、結帳都交給它。
shelf-twenty-four = 24 點
    .text = 用手裡的牌算出 24：獨自玩、對電腦，或各拿手機。
