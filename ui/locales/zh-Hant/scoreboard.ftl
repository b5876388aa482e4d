board-vacant-hint = 四個紅四以上，就是狀元
board-best-takes-it = 這一輪誰最大，誰就是狀元
board-leads = 暫時領先：{ $level }
board-to-beat = { $level }，等人來搶
board-unbeatable = { $level }，誰也搶不走

board-pool = 還剩的餅

board-players = 各位玩家
board-correct = 更正 { $name } 的紀錄
board-sitting-out = 離席
board-left = 已走
board-skips = 停一輪
board-auto = 代擲

board-round-of = 第 { $round } 輪，共 { $last } 輪
board-last-round = 最後一輪

board-odds-show = 看機率
board-odds-hide = 收起機率
board-odds-throws = 大約還要 { $throws } 把
board-odds-time = 大約還要 { $throws } 把，{ $minutes } 分鐘
board-odds-holder = 笑到最後的機率 { $chance }
board-odds-vacant = 一直空缺的機率 { $chance }

board-in-the-lead = 暫列第一
board-ranked-hint = 不管博到什麼，誰最大誰第一
