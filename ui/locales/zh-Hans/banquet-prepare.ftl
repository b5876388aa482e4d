prepare-start = 开博
prepare-start-text =
    { $stale ->
        [0] 每一桌都会开一局，规则和分桌就定下来了。之后还能加人、换桌。
       *[other] 每一桌都会开一局，规则和分桌就定下来了。之后还能加人、换桌。有 { $stale } 张印好的桌牌对不上了。
    }
prepare-reopen = 撤回开博
prepare-reopen-text = 还没有哪一桌博过。撤回以后，规则和分桌又可以改了。

prepare-details = 名称、日期、骰子
prepare-organisation = 主办单位
prepare-picture = 投影欢迎页的图片
prepare-add-picture = 添加图片
prepare-picture-number = 第 { $number } 张
prepare-no-picture = 不用
prepare-own-prizes = 这场宴会的奖品

prepare-prizes = 奖品
prepare-prizes-cost = 奖品共 { $total }
prepare-no-prices = 还没填价钱
prepare-no-budget = 没有设预算
prepare-within-budget = 预算 { $budget }，还剩 { $amount }
prepare-over-budget = 预算 { $budget }，超了 { $amount }
prepare-plan = 奖品和预算
prepare-shopping = 采购清单
prepare-cost = 小计
prepare-currency = 币种
prepare-budget = 整场预算
prepare-propose = 按预算定单价
prepare-total = 共需 { $total }
prepare-total-parts = { $tables } 桌用这份清单，决赛、单列的桌和抽奖占 { $other }
error-budget-needed = 请先填预算。
error-budget-spent = 这个预算不够给各桌买奖品。

prepare-papers = 要打印的
prepare-table-cards = 桌牌
prepare-seat-finder = 座位查询表
prepare-score-sheets = 记分表
prepare-cards-unprinted = 桌牌还没打印
prepare-cards-current = 印好的桌牌都还能用
prepare-cards-stale = 有 { $count } 张桌牌对不上了
prepare-reprint = 看看哪几张
prepare-changed-cards = 对不上的桌牌
prepare-to-reprint = 要重印
prepare-to-discard = 没人坐了，要撤掉
prepare-reprint-others = 如果有人换了桌，座位查询表和这几桌的记分表也变了。
prepare-cards-mended = 已经处理好了
prepare-print-these = 重印这几张

prepare-seating-hint = 点一个名字，就能换桌、对调、固定座位。
prepare-find = 找桌子或名字
prepare-nothing-found = 没有这一桌，也没有这个人。
prepare-add-guest = 加人
prepare-add-table = 加一桌
prepare-draw = 重新分桌
prepare-draw-text = 固定座位的人、桌长和预留桌不动。其他人都重新分，手工换过桌的也一样。
prepare-misfits = 有 { $count } 桌没法博
prepare-all-tables = 看全部的桌
prepare-misfits-first = 每桌要有 { $min } 到 { $max } 人。请先调整这几桌，或者重新分桌。
prepare-too-few = { $count } 人，太少
prepare-too-many = { $count } 人，太多
prepare-empty-table = 还没有人坐
prepare-tag-reserved = 预留
prepare-tag-own-prizes = 奖品单列
prepare-tag-pinned = 固定
prepare-tag-absent = 未到

prepare-asking-move = { $name } 换到哪一桌？
prepare-asking-swap = { $name } 和谁对调？点那个人的名字。
prepare-sit-here = 坐这桌
prepare-moved = { $name } 换到了{ $table }。
prepare-swap = 对调
prepare-swapped = { $name } 和 { $other } 对调了。
prepare-same-table = 他们本来就同桌，请点别桌的人。
prepare-pin = 固定座位
prepare-unpin = 取消固定
prepare-pinned = 重新分桌时，{ $name } 留在这一桌。
prepare-unpinned = { $name } 的座位不再固定。
prepare-captain = 桌长
prepare-no-captain = 不指定
prepare-make-captain = 当桌长
prepare-unmake-captain = 不当桌长
prepare-is-captain = { $name } 是这一桌的桌长了。
prepare-not-captain = { $name } 不当桌长了。
prepare-not-coming = 不来了
prepare-coming = 还是会来
prepare-is-absent = { $name } 不来了。
prepare-is-coming = { $name } 还是会来。
prepare-edit-guest = 修改或删除

prepare-edit-table = 修改{ $table }
prepare-table-name = 桌名或桌号
prepare-next-number = 不填就接着编号
prepare-reserve = 预留（比如主桌）：重新分桌时，这一桌的人不变
prepare-table-prizes = 这一桌的奖品单列
prepare-table-added = { $table }加在最后面了。点一个名字，就能把人换过去。

prepare-revise = 更新名单
prepare-revise-text = 请导入最新的完整名单。先看清多了谁、少了谁，再决定要不要更新。
prepare-compare = 看看多了谁、少了谁
error-roster-in-doubt = 名单里还有拿不准的地方，请先定一下。
prepare-comparison = 多了谁，少了谁
prepare-came = 多了 { $count } 人
prepare-went = 少了 { $count } 人
prepare-changed = { $count } 人有改动
prepare-unchanged = 其余 { $count } 人不变，座位也不动。
prepare-no-change = 和现在的名单一样，不用更新。
prepare-went-before = 少了的人会从名单里删掉。
prepare-went-in-play = 少了的人会记为没来，已经博到的奖品还是他们的。
prepare-show-more = 再多看一些
prepare-apply = 就用这份名单
prepare-revised = 名单已更新：多了 { $came } 人，少了 { $went } 人，{ $changed } 人有改动。
