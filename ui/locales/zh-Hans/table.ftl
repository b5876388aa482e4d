table-turn = 轮到 { $name }
table-over = 博完啦！
table-round = 第 { $round } 轮 · 已博 { $rolls } 把
table-first-hint = 按空格键或点一下碗，开博！
table-first-hint-touch = 点一下碗，开博！
table-first-hint-real = 开博！博到什么，就按什么
table-customs = 今晚的规矩：{ $names }
table-throw = 掷骰
table-key-throw = 掷电子骰，或跳过动画
table-real-turn = { $name } 用真骰子，博到什么就按什么。
error-virtual-turn = 这一把没记上：先等 { $name } 掷电子骰。
error-no-seat-numbered = 没记上：没有 { $seat } 号座位。按 Esc 重来。
error-digits-are-seats = 没记上：这里的数字是座位号。要记点数，请按 Esc、座位号、Z，再输入六个点数。
error-seat-sitting-out = 没记上：{ $name } 暂时离席了。点名字那一行可以请回来。
error-seat-left = 没记上：{ $name } 先走了。点名字那一行可以请回来。
error-seat-has-no-turn = 没记上：这一局不会再轮到 { $name } 了。
error-no-round-to-close = 现在要一把一把记，没中就按 0。

undone-throw =
    已撤销：{ $name } 的{ $what }{ $blanks ->
        [0] {""}
       *[other] ，连同前面没中的 { $blanks } 把
    }
undone-entry = 已撤销：{ $what }
undone-share = 已撤销：分掉剩下的奖品

dice-title = 用真骰子还是电子骰
dice-everyone = 全桌都用
dice-real = 真骰子
dice-virtual = 电子骰
dice-mixed = 两种骰子都有
dice-seats = 也可以只勾上用真骰子的人。
dice-done = 好了

pad-hint = 真骰子的点数也可以直接输入
pad-left = 还剩 { $count } 份
pad-face = { $face } 点
pad-winners = 只记中奖的
pad-round = 这轮剩下的都没中
pad-key-blank = 这一把没中
pad-key-title = 博到状元：接着输入六个点数
pad-key-faces = 一颗一颗输入真骰子的点数
pad-key-seat = 先按中奖人的座号，再按奖
pad-key-void = 骰子出碗，这一把不算
pad-key-winners = 只记中奖的，或每把都记
pad-key-round = 这一轮剩下的人都没中
pad-key-erase = 删掉上一个点数

table-scores = 战况
table-log = 每一把
table-log-sold-out = { $level }（已博完）
table-log-no-faces = 没记点数
table-log-virtual = 电子骰
table-log-real = 真骰子

table-auto = 自动
table-auto-on = 自动中
table-auto-paused = 已暂停，按空格键继续
table-auto-paused-touch = 已暂停
table-auto-title = 自动代博
table-auto-text = 谁暂时不在，就勾上谁。状元一有变动，会先停下来。
table-auto-real = 只有用电子骰的人才能代博。
table-auto-nobody = 都不用
table-auto-everyone = 全部自动
table-auto-ticked = 替勾上的人博
table-key-auto = 全部自动，或停止自动

table-couplet-first = 金花簪玉帽
table-couplet-second = 明月照状元

table-phase-extra-lap = 奖品博完了，每人再博一把抢状元
table-phase-contest = 看谁先博到状元
table-phase-capped = 最后一轮比大小
table-phase-last-lap = 最后一轮：谁大谁赢
table-phase-tie-off = 打平了，一样大的再博一把
table-phase-challenge = 每人还有一把，可以抢状元
table-phase-settled = 状元已定，最后几把讨个彩头

table-first-hint-faces = 博一把，再把六颗的点数记下来
table-real-turn-faces = { $name } 用真骰子，请把六颗的点数记下来。
