game-finished = 共掷 { $rolls } 把
game-stopped = 掷了 { $rolls } 把，提前结束
game-vacant = 这一局没有人博到状元
game-undo = 撤销最后一把
game-reopen-title = 重新打开这一局？
game-reopen-text = 将撤销最后一步并从那里接着博，结果可能会改变。
