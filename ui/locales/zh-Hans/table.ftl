table-turn = 轮到 { $name }
table-over = 博完啦！
table-round = 第 { $round } 轮 · 已掷 { $rolls } 把
table-first-hint = 按空格键或点一下碗，开博！
table-throw = 掷骰
table-undone = 已撤销，轮到 { $name }。
table-stop = 提前结束
table-stop-title = 现在就结束吗？
table-stop-text = 已博到的奖品都算数，现在的状元就是本局状元。之后还可以继续。

table-real = 真骰子
table-real-hint = 用真骰子？输入或点选六个点数
table-face = { $face } 点
table-key-throw = 掷骰，或跳过动画
table-key-faces = 逐个输入真骰子的点数
table-key-blank = 记一把无奖，不记点数
table-key-void = 记一把作废：骰子出碗
table-key-erase = 删掉上一个点数

table-pool = 还剩的饼
table-players = 各位玩家
table-to-beat = { $level }，等人来抢
table-vacant-hint = 四个红四以上，就是状元
table-log = 每一把
table-log-sold-out = { $level }（已博完）
table-log-no-faces = 未记点数
table-log-virtual = 电子骰
table-log-real = 真骰子

table-auto = 自动
table-auto-on = 自动中
table-auto-paused = 自动已暂停，按空格键继续
table-auto-tag = 代掷
table-auto-title = 自动代掷
table-auto-text = 谁暂时不在，就勾上谁。每逢状元有变都会先停下来。
table-auto-nobody = 都不用
table-auto-everyone = 全部自动
table-auto-ticked = 替勾选的人掷
table-key-auto = 全部自动，或停止自动

table-couplet-first = 金花簪玉帽
table-couplet-second = 明月照状元

table-odds-throws = 大约还要 { $throws } 把
table-odds-time = 大约还要 { $throws } 把，{ $minutes } 分钟
table-odds-holder = 笑到最后的概率 { $chance }
table-odds-vacant = 一直空缺的概率 { $chance }

table-phase-extra-lap = 饼博完了，每人再掷一把争状元
table-phase-contest = 状元赛：看谁先博到状元
table-phase-last-lap = 最后一圈：最大的一把获胜
table-phase-tie-off = 打平了，并列的人再掷
table-phase-challenge = 每人一把机会抢状元
presence-sitting-out = 离席
presence-left = 已走
