board-vacant-hint = 四个红四以上，就是状元
board-best-takes-it = 这一轮谁最大，谁就是状元
board-leads = 暂时领先：{ $level }
board-to-beat = { $level }，等人来抢
board-unbeatable = { $level }，谁也抢不走

board-pool = 还剩的饼

board-players = 各位玩家
board-correct = 更正 { $name } 的记录
board-sitting-out = 离席
board-left = 已走
board-skips = 停一轮
board-auto = 代掷

board-round-of = 第 { $round } 轮，共 { $last } 轮
board-last-round = 最后一轮

board-odds-show = 看概率
board-odds-hide = 收起概率
board-odds-throws = 大约还要 { $throws } 把
board-odds-time = 大约还要 { $throws } 把，{ $minutes } 分钟
board-odds-holder = 笑到最后的概率 { $chance }
board-odds-vacant = 一直空缺的概率 { $chance }

board-in-the-lead = 暂列第一
board-ranked-hint = 不管博到什么，谁最大谁第一
