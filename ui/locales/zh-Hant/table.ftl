table-turn = 輪到 { $name }
table-over = 博完啦！
table-round = 第 { $round } 輪 · 已擲 { $rolls } 把
table-first-hint = 按空白鍵或點一下碗，開博！
table-throw = 擲骰
table-undone = 已復原，輪到 { $name }。
table-stop = 提前結束
table-stop-title = 現在就結束嗎？
table-stop-text = 已博到的獎品都算數，現在的狀元就是本局狀元。之後還可以繼續。

table-real = 真骰子
table-real-hint = 用真骰子？輸入或點選六個點數
table-face = { $face } 點
table-key-throw = 擲骰，或跳過動畫
table-key-faces = 逐個輸入真骰子的點數
table-key-blank = 記一把無獎，不記點數
table-key-void = 記一把作廢：骰子出碗
table-key-erase = 刪掉上一個點數

table-pool = 還剩的餅
table-players = 各位玩家
table-to-beat = { $level }，等人來搶
table-vacant-hint = 四個紅四以上，就是狀元
table-log = 每一把
table-log-sold-out = { $level }（已博完）
table-log-no-faces = 未記點數
table-log-virtual = 電子骰
table-log-real = 真骰子

table-auto = 自動
table-auto-on = 自動中
table-auto-paused = 自動已暫停，按空白鍵繼續
table-auto-tag = 代擲
table-auto-title = 自動代擲
table-auto-text = 誰暫時不在，就勾上誰。每逢狀元有變都會先停下來。
table-auto-nobody = 都不用
table-auto-everyone = 全部自動
table-auto-ticked = 替勾選的人擲
table-key-auto = 全部自動，或停止自動

table-couplet-first = 金花簪玉帽
table-couplet-second = 明月照狀元

table-odds-throws = 大約還要 { $throws } 把
table-odds-time = 大約還要 { $throws } 把，{ $minutes } 分鐘
table-odds-holder = 笑到最後的機率 { $chance }
table-odds-vacant = 一直空缺的機率 { $chance }

table-phase-extra-lap = 餅博完了，每人再擲一把爭狀元
table-phase-contest = 狀元賽：看誰先博到狀元
table-phase-last-lap = 最後一圈：最大的一把獲勝
table-phase-tie-off = 打平了，並列的人再擲
table-phase-challenge = 每人一把機會搶狀元
presence-sitting-out = 離席
presence-left = 已走
