banquets-new = 新增宴會
banquets-empty = 幾十桌，一個晚上
banquets-empty-text = 匯入名單，就能分桌、列印桌牌和記分表、查看各桌進度、辦王中王決賽，最後統一結算獎品。
