captain-tab-throws = 记录
captain-tab-guests = 本桌的人
captain-tab-sheet = 记分表
captain-tab-rules = 规则
captain-offline = 断线了。照常记，Wi-Fi 一恢复就自动补发。
captain-offline-unkept = 断线了。照常记，但别关闭或刷新这个页面。
captain-waiting = { $count } 条待发送
captain-waiting-text = 下面的剩余数还没算上这些
captain-waiting-tag = 待发送
captain-by-sheet = 结果以记分表为准
captain-to-sheet = 本桌记分表
captain-nothing-to-undo = 没有可以撤销的了。更早记错的，可以在记分表上改。
captain-call-undo = 撤销一把
captain-call-sheet = 记分表
captain-call-withdraw-sheet = 撤回记分表
captain-call-latecomer = 晚到入座
captain-call-take-back = 撤销添加

captain-clash-moved-on = 这一桌有别人记过了
captain-clash-over = 还没发过去，这一局就结束了
captain-clash-sheet = 主持人那里已经有本桌的记分表了
captain-clash-other-game = 原来那一局已经不在这一桌了
captain-refused = 这一条没记上
captain-meanwhile = 这期间
captain-undone-meanwhile = 撤销了 { $count } 步
captain-held = 手机上还有 { $count } 条
captain-add-from = 补记的话，从{ $name }接着往下算。
captain-add-anyway = 照样补记
captain-add-to-sheet = 补到记分表上
captain-withdraw-anyway = 照样撤回
captain-look-over = 核对我的记分表
captain-skip = 跳过第一条
captain-discard =
    { $count ->
        [1] 不要了
       *[other] 这 { $count } 条都不要了
    }
captain-discarded = 已丢弃 { $count } 条
captain-undos-left-out = 这一桌已有变动，你的撤销没有执行，请核对记录。
captain-draft =
    待发送的已经补在下面，核对后再交。{ $unused ->
        [0] {""}
       *[other] 有 { $unused } 把没算进去：当时已经博完，或者需要记点数。
    }

captain-here = 名单 { $listed } 人，在座 { $here } 人
captain-no-show = 没来
captain-has-come = 来了
captain-latecomer = 晚到的人叫什么
captain-add = 添加
captain-who = 名单上已经有{ $name }了，是同一个人吗？
captain-who-listed = 是：{ $where }
captain-who-namesake = 不是，只是同名
captain-this-table = 本桌

captain-sheet-title = 本桌记分表
captain-sheet-title-contest = 加赛记分表
captain-sheet-none = 改用纸记了，或者有记错的？记分表会先按已记的填好。交了以后，这一局就结束。
captain-sheet-needless = 这一局已经记完，不用交记分表。有记错的再交。
captain-sheet-sent = 主持人已收到记分表。
captain-sheet-waiting = 记分表的改动还在手机上，等着发送。
captain-sheet-behind = 手机上还有 { $count } 条没发出去，发完就能填记分表。
captain-champion = 状元：{ $name }
captain-fill-in = 填记分表
captain-correct = 修改记分表
captain-withdraw = 撤回记分表
captain-withdrawn = 撤回后，仍按一把一把记的算。
captain-only-champion = 只报状元
captain-send = 交记分表
