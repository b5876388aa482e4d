game-vacant = 这一局没有人博到状元
game-undo = 撤销最后一把
game-undo-title = 撤销最后一步？
game-undo-text = 这一局已经结束，撤销后结果可能会变。
game-reopen-title = 这一局接着博？
game-reopen-text = 从停下的地方接着博，结果可能会变。
game-left = 还剩 { $count } 份奖品没博完。
game-ended-early = 这一局提前结束了。
game-share-out = 把剩下的分了

game-certificate = 状元证书
game-picture = 保存图片
game-picture-untitled = 中秋博饼
game-picture-last-throw = 最后一把
game-retitle = 给这一局改名
game-deleted = 这一局已移到回收站。

game-when = 第 { $number } 把 · 第 { $round } 轮
game-reigns = 状元几度易主
game-reign-crowned = 头一个状元：{ $level }
game-reign-took-crown = 抢到状元：{ $level }
game-reign-improved-crown = 又博大了：{ $level }
game-reign-lowered-crown = 博小了：{ $level }
game-reign-lost-crown = 轮到这把最大：{ $level }
game-chart = 博到的奖品
game-replay = 回放
game-replay-play = 播放或暂停
game-replay-back = 上一把
game-replay-on = 下一把
game-reign-host = 主持人判的
game-value = 价值

game-correct = 更正结果
game-fill-in = 想起来了，补上
game-typed-over-text = 这个结果是手工更正过的。下面每一把仍是当时的记录。
game-from-sheet = 这个结果是照这桌的记分表录入的。
game-withdraw = 撤回手填的结果
game-withdraw-text = 奖品和状元会重新按当时博的算。名字和日期保持现在的样子。
game-withdraw-sheet-text = 手填的奖品和状元会去掉，重新录入之前这桌没有结果。

game-place = 名次
game-best-first = 各把，从大到小

game-only-champion = 这桌的记分表只记了状元，其他奖品已在桌上发了。
game-handed-out = 桌上已发
game-finished-on-paper = 结果以这桌的记分表为准。下面是当时记下的那几把。
game-awaits-sheet = 时间已到，记分表还没有录入。
game-enter-sheet = 录入记分表
game-is-contest = 这桌状元空缺，这是加赛的一局。
game-to-prizes = 看这桌的奖品
game-to-contest = 看加赛
game-contest-won = 加赛以后，这桌的状元是{ $name }。
game-contest-open = 这桌的状元由加赛决出。
game-contest-vacant = 这桌加赛也没有博出状元。
