game-vacant = 這一局沒有人博到狀元
game-undo = 復原最後一把
game-reopen-title = 重新打開這一局？
game-reopen-text = 將復原最後一步並從那裡接著博，結果可能會改變。

game-certificate = 狀元證書
game-picture = 儲存圖片
game-picture-untitled = 中秋博餅
game-retitle = 改名稱
game-deleted = 這一局已移到垃圾桶。

game-when = 第 { $number } 把 · 第 { $round } 輪
game-reigns = 狀元幾度易主
game-reign-crowned = 首位狀元：{ $level }
game-reign-took-crown = 搶得狀元：{ $level }
game-reign-improved-crown = 更上一層：{ $level }
game-chart = 博到的獎品
game-chart-throws = 把數
game-replay = 回放
game-replay-play = 播放或暫停
game-replay-back = 上一把
game-replay-on = 下一把
game-reign-host = 主持人裁定
game-value = 價值
