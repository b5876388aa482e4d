terms-example-xiamen = 同樣是狀元，先比剩下的骰子裡大的那顆：444463 大過 444455。
terms-example-xiamen-sum = 和多數印好的規則單一樣，比剩下骰子的點數和：444455 勝過 444463。
terms-example-philippines = 比點數和；222555 這樣兩組三同算二等獎；四進排在三紅之上。
terms-ending = 博到什麼時候
terms-prizes = 獎品
terms-mooncakes = 月餅，只記份數
terms-edit-list = 修改
terms-new-list = 新建獎品清單

terms-list = 獎品清單
terms-list-name = 清單名稱
terms-list-default = { $year } 年獎品
terms-item = 送什麼
terms-count = 每桌份數
terms-price = 單價
terms-to-buy = 要買
terms-budget = 總預算（用來算單價）
terms-tables = 桌數
terms-plan = 算一算
terms-plan-total = 共需 { $total }
terms-shopping = 採購清單
terms-delete-list = 刪掉這份清單嗎？已經博過的局，獎品和價錢都不會變。

terms-rounds = 博幾輪
terms-left-for = { $players } 個人博，{ $text }
terms-lap-cap = 最多博幾輪？到時還沒有狀元，就看最後一輪誰的最大（不填就不限）
