game-vacant = 这一局没有人博到状元
game-undo = 撤销最后一把
game-reopen-title = 重新打开这一局？
game-reopen-text = 将撤销最后一步并从那里接着博，结果可能会改变。

game-certificate = 状元证书
game-picture = 保存图片
game-picture-untitled = 中秋博饼
game-retitle = 改名称
game-deleted = 这一局已移到回收站。

game-when = 第 { $number } 把 · 第 { $round } 轮
game-reigns = 状元几度易主
game-reign-crowned = 首位状元：{ $level }
game-reign-took-crown = 抢得状元：{ $level }
game-reign-improved-crown = 更上一层：{ $level }
game-chart = 博到的奖品
game-chart-throws = 把数
game-replay = 回放
game-replay-play = 播放或暂停
game-replay-back = 上一把
game-replay-on = 下一把
game-reign-host = 主持人裁定
game-value = 价值
