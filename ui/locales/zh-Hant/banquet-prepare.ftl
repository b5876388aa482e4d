prepare-start = 開博
prepare-start-text =
    { $stale ->
        [0] 每一桌都會開一局，規則和分桌就定下來了。之後還能加人、換桌。
       *[other] 每一桌都會開一局，規則和分桌就定下來了。之後還能加人、換桌。有 { $stale } 張印好的桌牌對不上了。
    }
prepare-reopen = 撤回開博
prepare-reopen-text = 還沒有哪一桌博過。撤回以後，規則和分桌又可以改了。

prepare-details = 名稱、日期、骰子
prepare-organisation = 主辦單位
prepare-picture = 投影歡迎頁的圖片
prepare-add-picture = 加入圖片
prepare-picture-number = 第 { $number } 張
prepare-no-picture = 不用
prepare-own-prizes = 這場宴會的獎品

prepare-prizes = 獎品
prepare-prizes-cost = 獎品共 { $total }
prepare-no-prices = 還沒填價錢
prepare-no-budget = 沒有設預算
prepare-within-budget = 預算 { $budget }，還剩 { $amount }
prepare-over-budget = 預算 { $budget }，超了 { $amount }
prepare-plan = 獎品和預算
prepare-shopping = 採購清單
prepare-cost = 小計
prepare-currency = 幣別
prepare-budget = 整場預算
prepare-propose = 按預算定單價
prepare-total = 共需 { $total }
prepare-total-parts = { $tables } 桌用這份清單，決賽、單列的桌和抽獎佔 { $other }
error-budget-needed = 請先填預算。
error-budget-spent = 這個預算不夠給各桌買獎品。

prepare-papers = 要列印的
prepare-table-cards = 桌牌
prepare-seat-finder = 座位查詢表
prepare-score-sheets = 記分表
prepare-cards-unprinted = 桌牌還沒列印
prepare-cards-current = 印好的桌牌都還能用
prepare-cards-stale = 有 { $count } 張桌牌對不上了
prepare-reprint = 看看哪幾張
prepare-changed-cards = 對不上的桌牌
prepare-to-reprint = 要重印
prepare-to-discard = 沒人坐了，要撤掉
prepare-reprint-others = 如果有人換了桌，座位查詢表和這幾桌的記分表也變了。
prepare-cards-mended = 已經處理好了
prepare-print-these = 重印這幾張

prepare-seating-hint = 點一個名字，就能換桌、對調、固定座位。
prepare-find = 找桌子或名字
prepare-nothing-found = 沒有這一桌，也沒有這個人。
prepare-add-guest = 加人
prepare-add-table = 加一桌
prepare-draw = 重新分桌
prepare-draw-text = 固定座位的人、桌長和預留桌不動。其他人都重新分，手動換過桌的也一樣。
prepare-misfits = 有 { $count } 桌沒法博
prepare-all-tables = 看全部的桌
prepare-misfits-first = 每桌要有 { $min } 到 { $max } 人。請先調整這幾桌，或者重新分桌。
prepare-too-few = { $count } 人，太少
prepare-too-many = { $count } 人，太多
prepare-empty-table = 還沒有人坐
prepare-tag-reserved = 預留
prepare-tag-own-prizes = 獎品單列
prepare-tag-pinned = 固定
prepare-tag-absent = 未到

prepare-asking-move = { $name } 換到哪一桌？
prepare-asking-swap = { $name } 和誰對調？點那個人的名字。
prepare-sit-here = 坐這桌
prepare-moved = { $name } 換到了{ $table }。
prepare-swap = 對調
prepare-swapped = { $name } 和 { $other } 對調了。
prepare-same-table = 他們本來就同桌，請點別桌的人。
prepare-pin = 固定座位
prepare-unpin = 取消固定
prepare-pinned = 重新分桌時，{ $name } 留在這一桌。
prepare-unpinned = { $name } 的座位不再固定。
prepare-captain = 桌長
prepare-no-captain = 不指定
prepare-make-captain = 當桌長
prepare-unmake-captain = 不當桌長
prepare-is-captain = { $name } 是這一桌的桌長了。
prepare-not-captain = { $name } 不當桌長了。
prepare-not-coming = 不來了
prepare-coming = 還是會來
prepare-is-absent = { $name } 不來了。
prepare-is-coming = { $name } 還是會來。
prepare-edit-guest = 修改或刪除

prepare-edit-table = 修改{ $table }
prepare-table-name = 桌名或桌號
prepare-next-number = 不填就接著編號
prepare-reserve = 預留（比如主桌）：重新分桌時，這一桌的人不變
prepare-table-prizes = 這一桌的獎品單列
prepare-table-added = { $table }加在最後面了。點一個名字，就能把人換過去。

prepare-revise = 更新名單
prepare-revise-text = 請匯入最新的完整名單。先看清多了誰、少了誰，再決定要不要更新。
prepare-compare = 看看多了誰、少了誰
error-roster-in-doubt = 名單裡還有拿不準的地方，請先定一下。
prepare-comparison = 多了誰，少了誰
prepare-came = 多了 { $count } 人
prepare-went = 少了 { $count } 人
prepare-changed = { $count } 人有改動
prepare-unchanged = 其餘 { $count } 人不變，座位也不動。
prepare-no-change = 和現在的名單一樣，不用更新。
prepare-went-before = 少了的人會從名單裡刪掉。
prepare-went-in-play = 少了的人會記為沒來，已經博到的獎品還是他們的。
prepare-show-more = 再多看一些
prepare-apply = 就用這份名單
prepare-revised = 名單已更新：多了 { $came } 人，少了 { $went } 人，{ $changed } 人有改動。
