play-not-started = 還沒開博
play-not-started-text = 開博以後，各桌的進度和狀元都在這裡，記分表也在這裡輸入。
play-search = 打桌號，Enter 開記分表
play-no-tables = 沒有這樣的桌。
play-progress = { $count } 桌裡博完了 { $over } 桌
play-attendance = 到場 { $count } 人{ $absent ->
        [0] {""}
       *[other] ，未到 { $absent } 人
    }
play-finish = 預計 { $time } 博完

play-state-all = 全部
play-state-waiting = 還沒記錄
play-state-playing = 正在博
play-state-awaits-paper = 等記分表
play-state-vacant = 狀元空缺
play-state-done = 已博完
play-state-empty = 沒有人
play-minutes = 約剩 { $minutes } 分鐘
play-from-sheet = 照記分表
play-only-champion = 只記了狀元
play-play = 去博
play-result = 結果
play-enter-sheet = 輸入記分表
play-correct-sheet = 改記分表
play-next-sheet = 輸入記分表（還差 { $count } 張）

play-call-time = 時間到
play-call-time-text = 各桌馬上停。有記錄的 { $playing } 桌，現在誰是狀元就算誰；沒有記錄的 { $waiting } 桌等記分表。喊早了可以收回。
play-resume = 收回「時間到」
play-resume-text = 決賽已經排好了。哪一桌的狀元變了，決賽就要重排。
play-resumed = 各桌接著博，已經輸入記分表的不變。

play-contests = 給狀元空缺的 { $count } 桌加賽
play-open-contest = 加賽狀元
play-next-contest = 去博加賽
play-contest-at = { $table }加賽
play-begin = 開始
play-too-few = 有 { $count } 桌人不夠，沒法加賽。決賽可以照常排。
play-contest-waiting = 等著加賽
play-contest-playing = 正在加賽
play-contest-awaits-paper = 等加賽結果
play-contest-vacant = 加賽沒有狀元
play-contest-done = 加賽決出
play-enter-contest = 輸入加賽
play-cancel-contest = 取消加賽
play-cancel-text = 這場加賽會移到垃圾桶，這桌的狀元重新空缺。其他獎品不變。
play-cancelled = { $contest }已取消。
play-restart-contest = 重新加賽
play-restart-text = 這場加賽會移到垃圾桶，現在在桌的人重新博一場。
play-restarted = { $contest }重新開始。

sheet-title = { $sheet }記分表
sheet-from-play = 已按目前的 { $count } 把填好。儲存後這一局就結束。
sheet-from-throws = 已按記下的 { $count } 把填好，把紙上的補上就行。
sheet-correcting = 這張已經輸入過，儲存就是更正。
sheet-only-champion = 只記了狀元
sheet-latecomer = 後來的
sheet-keys = Enter 或空白鍵：下一格 · ↑ ↓：換行 · *：這位是狀元 · 在點數裡按 Enter：儲存
sheet-keys-champion = ↑ ↓：選人 · Enter：填點數 · 再按 Enter：儲存
sheet-place-1 = 第一名
sheet-place-2 = 第二名
sheet-place-3 = 第三名
error-sheet-place-gap = 先選好前一個名次。
error-sheet-place-twice = 這位已經有更高的名次了。
sheet-left = 還剩 { $count } 份獎品沒有人得。
sheet-no-champion = 還沒有選狀元。
sheet-changed = 這桌剛才又有變動。你填的都還在，其餘已經更新。
sheet-save-again = 沒錯的話，再儲存一次。
sheet-add = 這桌還有別人
sheet-skip = 先跳過
sheet-save-next = 儲存，下一張
sheet-saved = { $sheet }已儲存，狀元是{ $name }。
sheet-saved-vacant = { $sheet }已儲存，狀元空缺。
sheet-withdraw = 撤回記分表
sheet-withdraw-text = 輸入的內容會去掉，重新輸入之前沒有結果。
sheet-withdraw-to-throws = 輸入的內容會去掉，重新按記下的每一把算。
sheet-withdrawn = { $sheet }的記分表已撤回。
