shelf-recent = 最近的牌局
shelf-camel = 骆驼大赛胜率
    .text = 这一赛段到底谁会赢？跟着棋盘走，随时看精确概率。
shelf-doudizhu = 斗地主记分
    .text = 三个人，一副真牌。记分、算倍数、结账都交给它。
shelf-twenty-four = 24 点
    .text = 用手里的牌算出 24：独自玩、对电脑，或各拿手机。
