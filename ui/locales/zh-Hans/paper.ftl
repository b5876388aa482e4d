paper-date = { $year }年{ $month }月{ $day }日
paper-lunar-date =
    农历{ $stem ->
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
       *[1] 闰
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
       *[12] 腊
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

paper-untitled = 中秋博饼
paper-settlement = 博饼结算单
paper-given = 已发出
paper-collected = 已领
paper-counts = 连没中的在内共撤销 { $undone } 把 · 主持人更正 { $changes } 次
paper-rounds = 博 { $count } 轮
paper-round-cap = 最多 { $count } 轮
paper-shared = 分剩下的奖品：{ $what }
paper-round = 第几轮
paper-throw-number = 第几把

paper-certificate = 状元证书
paper-certificate-heading = 状元及第
paper-certificate-before = 恭贺
paper-certificate-after = 在“{ $occasion }”中手气过人，高中状元
paper-certificate-seal = 中秋博饼

paper-throw = 名称
paper-example = 例子
paper-dice = 点数
paper-tier = 奖项
paper-item = 奖品
paper-item-priced = { $tier }：{ $item }（{ $price }）
paper-quantity = 数量
paper-price = 单价
paper-cost = 金额
paper-value = 价值
paper-value-given = 已发金额
paper-bought = 已购
paper-shopping-list = 采购清单

paper-name = 姓名
paper-group = 部门
paper-table = 桌号
paper-seat-finder = 座位查询表
paper-score-how = 每博到一份就画一笔“正”字；一列画满表头的份数，这一等就博完了。
paper-score-title = 博到状元，就在最后一列写下六个点数；被人抢走就划掉。
paper-by-item = 按奖品
paper-by-table = 按桌
paper-by-person = 按人领奖
paper-host-changes = 主持人更正
paper-king = 王中王：{ $name }
paper-captain = 桌长请扫码，用手机记录本桌的骰子。

paper-captain-mark = 桌长
paper-custom = { $name }：{ $effect }
paper-namesake = { $name }（{ $number }）
paper-throws-each = 每人 { $count } 把
paper-certificate-placed =
    在“{ $occasion }”的王中王决赛中{ $place ->
        [1] 独占鳌头
        [2] 名列第二
       *[3] 名列第三
    }
paper-placed = { $place }：{ $name }
paper-summary = 概况
paper-details = 结算明细
paper-attendance = { $tables } 桌 · 到场 { $people } 人 · 未到 { $absent } 人
paper-unsettled = 尚未结清，还有 { $count } 桌没有结果：{ $tables }
paper-outstanding = 领奖台：还有 { $owed } 份没领 · { $surplus } 份要退回
paper-stale-final = 决赛排好以后成绩有改动，名单已经不对了。
paper-awaits-sheet = 待交记分表
paper-awaits-contest = 待博状元赛
paper-still-playing = 还在博
paper-nobody-played = 空桌
paper-awaited = 待报结果
paper-not-by-name = 桌上已分，未记到人
paper-all-prizes = 奖品总数
paper-extras = 决赛、抽奖
paper-staff-number = 工号
paper-has-collected = 已领
paper-by-group = 按部门
paper-no-group = 未填部门
paper-people = 人数
paper-amounts-in = 金额（{ $currency }）
paper-budget = 预算
paper-spent = 实际支出
paper-over-budget = 超支
paper-under-budget = 结余
paper-value-left = 剩余价值
paper-drawn-among = 抽奖范围
paper-among-all = 在场的 { $count } 人
paper-among-least = 中得最少的 { $count } 人
paper-draw-undone = 已撤销
paper-prepared-by = 经办人
paper-checked-by = 复核人
paper-approved-by = 审批人
