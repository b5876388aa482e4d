banquets-new = 新建宴会
banquets-empty = 几十桌，一个晚上
banquets-empty-text = 导入名单，就能分桌、打印桌牌和记分表、查看各桌进度、办王中王决赛，最后统一结算奖品。

banquets-title = 宴会名称
banquets-date = 日期
banquets-again = 照去年的办
banquets-again-title = 照着再办一场
banquets-again-text = 新宴会沿用原来的人、桌、规则和奖品，不带结果。之后可以更新名单、重新分桌。
banquets-again-from = 照哪一场
banquets-again-create = 建好这一场
