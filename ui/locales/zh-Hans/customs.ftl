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
