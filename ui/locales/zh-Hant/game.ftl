game-vacant = 這一局沒有人博到狀元
game-undo = 復原最後一把
game-undo-title = 復原最後一步？
game-undo-text = 這一局已經結束，復原後結果可能會變。
game-reopen-title = 這一局接著博？
game-reopen-text = 從停下的地方接著博，結果可能會變。
game-left = 還剩 { $count } 份獎品沒博完。
game-ended-early = 這一局提前結束了。
game-share-out = 把剩下的分了

game-certificate = 狀元證書
game-picture = 儲存圖片
game-picture-untitled = 中秋博餅
game-picture-last-throw = 最後一把
game-retitle = 給這一局改名
game-deleted = 這一局已移到垃圾桶。

game-when = 第 { $number } 把 · 第 { $round } 輪
game-reigns = 狀元幾度易主
game-reign-crowned = 頭一個狀元：{ $level }
game-reign-took-crown = 搶到狀元：{ $level }
game-reign-improved-crown = 又博大了：{ $level }
game-reign-lowered-crown = 博小了：{ $level }
game-reign-lost-crown = 輪到這把最大：{ $level }
game-chart = 博到的獎品
game-replay = 回放
game-replay-play = 播放或暫停
game-replay-back = 上一把
game-replay-on = 下一把
game-reign-host = 主持人判的
game-value = 價值

game-correct = 更正結果
game-fill-in = 想起來了，補上
game-typed-over-text = 這個結果是手動更正過的。下面每一把仍是當時的記錄。
game-from-sheet = 這個結果是照這桌的記分表錄入的。
game-withdraw = 撤回手填的結果
game-withdraw-text = 獎品和狀元會重新按當時博的算。名字和日期保持現在的樣子。
game-withdraw-sheet-text = 手填的獎品和狀元會去掉，重新錄入之前這桌沒有結果。

game-place = 名次
game-best-first = 各把，從大到小

game-only-champion = 這桌的記分表只記了狀元，其他獎品已在桌上發了。
game-handed-out = 桌上已發
game-finished-on-paper = 結果以這桌的記分表為準。下面是當時記下的那幾把。
game-awaits-sheet = 時間已到，記分表還沒有輸入。
game-enter-sheet = 輸入記分表
game-is-contest = 這桌狀元空缺，這是加賽的一局。
game-to-prizes = 看這桌的獎品
game-to-contest = 看加賽
game-contest-won = 加賽以後，這桌的狀元是{ $name }。
game-contest-open = 這桌的狀元由加賽決出。
game-contest-vacant = 這桌加賽也沒有博出狀元。
