banquets-new = 新增宴會
banquets-empty = 幾十桌，一個晚上
banquets-empty-text = 匯入名單，就能分桌、列印桌牌和記分表、查看各桌進度、辦王中王決賽，最後統一結算獎品。

banquets-title = 宴會名稱
banquets-date = 日期
banquets-again = 照去年的辦
banquets-again-title = 照著再辦一場
banquets-again-text = 新宴會沿用原來的人、桌、規則和獎品，不帶結果。之後可以更新名單、重新分桌。
banquets-again-from = 照哪一場
banquets-again-create = 建好這一場
