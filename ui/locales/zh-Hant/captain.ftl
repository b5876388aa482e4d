captain-tab-throws = 記錄
captain-tab-guests = 本桌的人
captain-tab-sheet = 記分表
captain-tab-rules = 規則
captain-offline = 斷線了。照常記，Wi-Fi 一恢復就自動補傳。
captain-offline-unkept = 斷線了。照常記，但別關閉或重新整理這個頁面。
captain-waiting = { $count } 筆待傳送
captain-waiting-text = 下面的剩餘數還沒算上這些
captain-waiting-tag = 待傳送
captain-by-sheet = 結果以記分表為準
captain-to-sheet = 本桌記分表
captain-nothing-to-undo = 沒有可以復原的了。更早記錯的，可以在記分表上改。
captain-call-undo = 復原一把
captain-call-sheet = 記分表
captain-call-withdraw-sheet = 撤回記分表
captain-call-latecomer = 晚到入座
captain-call-take-back = 取消新增

captain-clash-moved-on = 這一桌有別人記過了
captain-clash-over = 還沒傳過去，這一局就結束了
captain-clash-sheet = 主持人那裡已經有本桌的記分表了
captain-clash-other-game = 原來那一局已經不在這一桌了
captain-refused = 這一筆沒記上
captain-meanwhile = 這期間
captain-undone-meanwhile = 復原了 { $count } 步
captain-held = 手機上還有 { $count } 筆
captain-add-from = 補記的話，從{ $name }接著往下算。
captain-add-anyway = 照樣補記
captain-add-to-sheet = 補到記分表上
captain-withdraw-anyway = 照樣撤回
captain-look-over = 核對我的記分表
captain-skip = 跳過第一筆
captain-discard =
    { $count ->
        [1] 不要了
       *[other] 這 { $count } 筆都不要了
    }
captain-discarded = 已捨棄 { $count } 筆
captain-undos-left-out = 這一桌已有變動，你的復原沒有執行，請核對記錄。
captain-draft =
    待傳送的已經補在下面，核對後再交。{ $unused ->
        [0] {""}
       *[other] 有 { $unused } 把沒算進去：當時已經博完，或者需要記點數。
    }

captain-here = 名單 { $listed } 人，在座 { $here } 人
captain-no-show = 沒來
captain-has-come = 來了
captain-latecomer = 晚到的人叫什麼
captain-add = 新增
captain-who = 名單上已經有{ $name }了，是同一個人嗎？
captain-who-listed = 是：{ $where }
captain-who-namesake = 不是，只是同名
captain-this-table = 本桌

captain-sheet-title = 本桌記分表
captain-sheet-title-contest = 加賽記分表
captain-sheet-none = 改用紙記了，或者有記錯的？記分表會先按已記的填好。交了以後，這一局就結束。
captain-sheet-needless = 這一局已經記完，不用交記分表。有記錯的再交。
captain-sheet-sent = 主持人已收到記分表。
captain-sheet-waiting = 記分表的改動還在手機上，等著傳送。
captain-sheet-behind = 手機上還有 { $count } 筆沒傳出去，傳完就能填記分表。
captain-champion = 狀元：{ $name }
captain-fill-in = 填記分表
captain-correct = 修改記分表
captain-withdraw = 撤回記分表
captain-withdrawn = 撤回後，仍按一把一把記的算。
captain-only-champion = 只報狀元
captain-send = 交記分表
