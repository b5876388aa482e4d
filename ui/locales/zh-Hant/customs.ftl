customs = 自家規矩

custom-carry = 四進帶一秀
    .text = 四進旁邊有一個紅四，多拿一份一秀；有兩個紅四，多拿一份二舉。
custom-golden-duitang = 插金花兼對堂
    .text = 博到狀元插金花，桌上剩下的對堂全歸他。
custom-six-reds = 六杯紅全拿
    .text = 博到六個紅四，桌上剩下的獎全歸他；狀元照樣比大小。
custom-latest-title = 以最後一次為準
    .text = 每人只算最後博到的那把狀元。自己再博一把小的，狀元可能就讓給別人了。
custom-void-skips = 出碗停一輪
    .text = 桌上還有獎的時候，骰子跳出碗，這把不算，下一輪也要停。
custom-big-table = 大桌
    .text = 一桌平常坐 12 人，大桌可以坐到 20 人。

round-count = 博 { $count } 輪
prizes-probably-left = { $all } 份獎品大約會剩 { $count } 份。
prizes-all-gone = 獎品多半會博完。

card-contest-turns = 輪流博，一人一把，六顆骰子。
card-rounds = 博完第 { $count } 輪就結束；獎品先博完，就提前結束。
card-last-round = 主持人說了：第 { $count } 輪是最後一輪。
card-lap-cap = 爭狀元最多博 { $count } 輪。還沒人博到，就看最後一輪誰的最大，一樣大再比點數和。
card-last-lap-only = 最後一輪才比
card-none = 不設獎
card-wins = 博到得
card-custom = 規矩
card-effect = 怎麼算
