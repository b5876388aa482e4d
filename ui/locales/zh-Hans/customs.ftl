customs = 自家规矩

custom-carry = 四进带一秀
    .text = 四进旁边有一个红四，多拿一份一秀；有两个红四，多拿一份二举。
custom-golden-duitang = 插金花兼对堂
    .text = 博到状元插金花，桌上剩下的对堂全归他。
custom-six-reds = 六杯红全拿
    .text = 博到六个红四，桌上剩下的奖全归他；状元照样比大小。
custom-latest-title = 以最后一次为准
    .text = 每人只算最后博到的那把状元。自己再博一把小的，状元可能就让给别人了。
custom-void-skips = 出碗停一轮
    .text = 桌上还有奖的时候，骰子跳出碗，这把不算，下一轮也要停。
custom-big-table = 大桌
    .text = 一桌平常坐 12 人，大桌可以坐到 20 人。

round-count = 博 { $count } 轮
prizes-probably-left = { $all } 份奖品大约会剩 { $count } 份。
prizes-all-gone = 奖品多半会博完。

card-contest-turns = 轮流博，一人一把，六颗骰子。
card-rounds = 博完第 { $count } 轮就结束；奖品先博完，就提前结束。
card-last-round = 主持人说了：第 { $count } 轮是最后一轮。
card-lap-cap = 争状元最多博 { $count } 轮。还没人博到，就看最后一轮谁的最大，一样大再比点数和。
card-last-lap-only = 最后一轮才比
card-none = 不设奖
card-wins = 博到得
card-custom = 规矩
card-effect = 怎么算
