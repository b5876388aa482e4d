paper-date = { $year }年{ $month }月{ $day }日
paper-lunar-date =
    農曆{ $stem ->
        [0] 甲
        [1] 乙
        [2] 丙
        [3] 丁
        [4] 戊
        [5] 己
        [6] 庚
        [7] 辛
        [8] 壬
       *[9] 癸
    }{ $branch ->
        [0] 子
        [1] 丑
        [2] 寅
        [3] 卯
        [4] 辰
        [5] 巳
        [6] 午
        [7] 未
        [8] 申
        [9] 酉
        [10] 戌
       *[11] 亥
    }年{ $leap ->
        [0] { "" }
       *[1] 閏
    }{ $month ->
        [1] 正
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
       *[12] 臘
    }月{ $day ->
        [1] 初一
        [2] 初二
        [3] 初三
        [4] 初四
        [5] 初五
        [6] 初六
        [7] 初七
        [8] 初八
        [9] 初九
        [10] 初十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
        [16] 十六
        [17] 十七
        [18] 十八
        [19] 十九
        [20] 二十
        [21] 廿一
        [22] 廿二
        [23] 廿三
        [24] 廿四
        [25] 廿五
        [26] 廿六
        [27] 廿七
        [28] 廿八
        [29] 廿九
       *[30] 三十
    }

paper-untitled = 中秋博餅
paper-settlement = 博餅結算單
paper-given = 已發出
paper-collected = 已領
paper-counts = 連沒中的在內共復原 { $undone } 把 · 主持人更正 { $changes } 次
paper-rounds = 博 { $count } 輪
paper-round-cap = 最多 { $count } 輪
paper-shared = 分剩下的獎品：{ $what }
paper-round = 第幾輪
paper-throw-number = 第幾把

paper-certificate = 狀元證書
paper-certificate-heading = 狀元及第
paper-certificate-before = 恭賀
paper-certificate-after = 在「{ $occasion }」中手氣過人，高中狀元
paper-certificate-seal = 中秋博餅

paper-throw = 名稱
paper-example = 例子
paper-dice = 點數
paper-tier = 獎項
paper-item = 獎品
paper-item-priced = { $tier }：{ $item }（{ $price }）
paper-quantity = 數量
paper-price = 單價
paper-cost = 金額
paper-value = 價值
paper-value-given = 已發金額
paper-bought = 已購
paper-shopping-list = 採購清單

paper-name = 姓名
paper-group = 部門
paper-table = 桌號
paper-seat-finder = 座位查詢表
paper-score-how = 每博到一份就畫一筆「正」字；一欄畫滿表頭的份數，這一等就博完了。
paper-score-title = 博到狀元，就在最後一欄寫下六個點數；被人搶走就劃掉。
paper-by-item = 按獎品
paper-by-table = 按桌
paper-by-person = 按人領獎
paper-host-changes = 主持人更正
paper-king = 王中王：{ $name }
paper-captain = 桌長請掃碼，用手機記錄本桌的骰子。

paper-captain-mark = 桌長
paper-custom = { $name }：{ $effect }
paper-namesake = { $name }（{ $number }）
paper-throws-each = 每人 { $count } 把
paper-certificate-placed =
    在「{ $occasion }」的王中王決賽中{ $place ->
        [1] 獨占鰲頭
        [2] 名列第二
       *[3] 名列第三
    }
paper-placed = { $place }：{ $name }
paper-summary = 概況
paper-details = 結算明細
paper-attendance = { $tables } 桌 · 到場 { $people } 人 · 未到 { $absent } 人
paper-unsettled = 尚未結清，還有 { $count } 桌沒有結果：{ $tables }
paper-outstanding = 領獎台：還有 { $owed } 份沒領 · { $surplus } 份要退回
paper-stale-final = 決賽排好以後成績有改動，名單已經不對了。
paper-awaits-sheet = 待交記分表
paper-awaits-contest = 待博狀元賽
paper-still-playing = 還在博
paper-nobody-played = 空桌
paper-awaited = 待報結果
paper-not-by-name = 桌上已分，未記到人
paper-all-prizes = 獎品總數
paper-extras = 決賽、抽獎
paper-staff-number = 工號
paper-has-collected = 已領
paper-by-group = 按部門
paper-no-group = 未填部門
paper-people = 人數
paper-amounts-in = 金額（{ $currency }）
paper-budget = 預算
paper-spent = 實際支出
paper-over-budget = 超支
paper-under-budget = 結餘
paper-value-left = 剩餘價值
paper-drawn-among = 抽獎範圍
paper-among-all = 在場的 { $count } 人
paper-among-least = 中得最少的 { $count } 人
paper-draw-undone = 已撤銷
paper-prepared-by = 經辦人
paper-checked-by = 複核人
paper-approved-by = 審批人
