table-turn = 輪到 { $name }
table-over = 博完啦！
table-round = 第 { $round } 輪 · 已博 { $rolls } 把
table-first-hint = 按空白鍵或點一下碗，開博！
table-first-hint-touch = 點一下碗，開博！
table-first-hint-real = 開博！博到什麼，就按什麼
table-customs = 今晚的規矩：{ $names }
table-throw = 擲骰
table-key-throw = 擲電子骰，或跳過動畫
table-real-turn = { $name } 用真骰子，博到什麼就按什麼。
error-virtual-turn = 這一把沒記上：先等 { $name } 擲電子骰。
error-no-seat-numbered = 沒記上：沒有 { $seat } 號座位。按 Esc 重來。
error-digits-are-seats = 沒記上：這裡的數字是座位號。要記點數，請按 Esc、座位號、Z，再輸入六個點數。
error-seat-sitting-out = 沒記上：{ $name } 暫時離席了。點名字那一行可以請回來。
error-seat-left = 沒記上：{ $name } 先走了。點名字那一行可以請回來。
error-seat-has-no-turn = 沒記上：這一局不會再輪到 { $name } 了。
error-no-round-to-close = 現在要一把一把記，沒中就按 0。

undone-throw =
    已復原：{ $name } 的{ $what }{ $blanks ->
        [0] {""}
       *[other] ，連同前面沒中的 { $blanks } 把
    }
undone-entry = 已復原：{ $what }
undone-share = 已復原：分掉剩下的獎品

dice-title = 用真骰子還是電子骰
dice-everyone = 全桌都用
dice-real = 真骰子
dice-virtual = 電子骰
dice-mixed = 兩種骰子都有
dice-seats = 也可以只勾上用真骰子的人。
dice-done = 好了

pad-hint = 真骰子的點數也可以直接輸入
pad-left = 還剩 { $count } 份
pad-face = { $face } 點
pad-winners = 只記中獎的
pad-round = 這輪剩下的都沒中
pad-key-blank = 這一把沒中
pad-key-title = 博到狀元：接著輸入六個點數
pad-key-faces = 一顆一顆輸入真骰子的點數
pad-key-seat = 先按中獎人的座號，再按獎
pad-key-void = 骰子出碗，這一把不算
pad-key-winners = 只記中獎的，或每把都記
pad-key-round = 這一輪剩下的人都沒中
pad-key-erase = 刪掉上一個點數

table-scores = 戰況
table-log = 每一把
table-log-sold-out = { $level }（已博完）
table-log-no-faces = 沒記點數
table-log-virtual = 電子骰
table-log-real = 真骰子

table-auto = 自動
table-auto-on = 自動中
table-auto-paused = 已暫停，按空白鍵繼續
table-auto-paused-touch = 已暫停
table-auto-title = 自動代博
table-auto-text = 誰暫時不在，就勾上誰。狀元一有變動，會先停下來。
table-auto-real = 只有用電子骰的人才能代博。
table-auto-nobody = 都不用
table-auto-everyone = 全部自動
table-auto-ticked = 替勾上的人博
table-key-auto = 全部自動，或停止自動

table-couplet-first = 金花簪玉帽
table-couplet-second = 明月照狀元

table-phase-extra-lap = 獎品博完了，每人再博一把搶狀元
table-phase-contest = 看誰先博到狀元
table-phase-capped = 最後一輪比大小
table-phase-last-lap = 最後一輪：誰大誰贏
table-phase-tie-off = 打平了，一樣大的再博一把
table-phase-challenge = 每人還有一把，可以搶狀元
table-phase-settled = 狀元已定，最後幾把討個彩頭

table-first-hint-faces = 博一把，再把六顆的點數記下來
table-real-turn-faces = { $name } 用真骰子，請把六顆的點數記下來。
