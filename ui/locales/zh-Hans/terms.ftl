terms-example-xiamen = 同样是状元，先比剩下的骰子里大的那颗：444463 大过 444455。
terms-example-xiamen-sum = 和多数印好的规则单一样，比剩下骰子的点数和：444455 胜过 444463。
terms-example-philippines = 比点数和；222555 这样两组三同算二等奖；四进排在三红之上。
terms-ending = 博到什么时候
terms-prizes = 奖品
terms-mooncakes = 月饼，只记份数
terms-edit-list = 修改
terms-new-list = 新建奖品清单

terms-list = 奖品清单
terms-list-name = 清单名称
terms-list-default = { $year } 年奖品
terms-item = 送什么
terms-count = 每桌份数
terms-price = 单价
terms-to-buy = 要买
terms-budget = 总预算（用来算单价）
terms-tables = 桌数
terms-plan = 算一算
terms-plan-total = 共需 { $total }
terms-shopping = 采购清单
terms-delete-list = 删掉这份清单吗？已经博过的局，奖品和价钱都不会变。

terms-rounds = 博几轮
terms-left-for = { $players } 个人博，{ $text }
terms-lap-cap = 最多博几轮？到时还没有状元，就看最后一轮谁的最大（不填就不限）
