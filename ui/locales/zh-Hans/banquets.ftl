banquets-new = 新建宴会
banquets-empty = 几十桌，一个晚上
banquets-empty-text = 导入名单，就能分桌、打印桌牌和记分表、查看各桌进度、办王中王决赛，最后统一结算奖品。
