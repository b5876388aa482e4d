odds-levels = 每一種有多難得？
odds-levels-text = 六顆骰子一共能博出 { $outcomes } 種結果。

odds-length = 一局要博多少把？
odds-length-text = 平均 { $mean } 把；一半的局 { $median } 把內博完，九成在 { $p90 } 把內。有 { $chance } 的局沒人博到狀元。
odds-throws = 把數
odds-games = 局數
odds-seed = 種子
odds-simulate = 模擬
odds-simulated = 圓點是模擬的 { $games } 局：平均 { $mean } 把，{ $chance } 沒出狀元。

odds-rounds = 人越多，輪數越少
odds-rounds-text = 一隻碗圍的人越多，每個人輪到的把數越少。
odds-rounds-axis = 在多少輪內結束
odds-players = 人數
odds-median = 一半的局
odds-p90 = 九成的局
odds-p99 = 99% 的局

odds-edge = 先博佔便宜嗎？
odds-edge-text = 有一點：頭一位平均比最後一位多博到 { $edge } 的獎品。想公平，就抽籤定誰先博。
odds-seat = { $number } 號
odds-seat-share = { $prizes } 份 · 狀元 { $chance }

odds-yixiu = 一個紅四，不一定是一秀
odds-yixiu-text = 正好一個紅四的佔 { $all }，不過有些算更大的獎，剩下的 { $yixiu } 才是一秀。
odds-one-four = 正好一個紅四

odds-fairness = 我們的骰子公平嗎？
odds-virtual = 電子骰
odds-real = 真骰子
odds-dice-count = { $name }：記錄了 { $dice } 個點數
odds-too-few = 太少了，還看不出什麼。
odds-even = 看不出偏差：公平的骰子有 { $chance } 的時候至少這麼不均勻。
odds-uneven = 看起來不太均勻：公平的骰子只有 { $chance } 的時候會這樣。不過巧合或輸入有誤也可能造成。
odds-small-sample = 樣本還小，公平的骰子每一面也會上下偏 { $margin } 個百分點，輕微的偏差看不出來。
odds-fairness-note = 只記獎項、沒記點數的局不算進真骰子，因為記下點數的都是手氣好的那幾把。
odds-scope = 按平常的份數，博完為止
odds-scope-own = 按「規則和獎品」裡選的：{ $terms }

odds-left = 人越多，剩的獎越少
odds-left-text = 博完第 { $rounds } 輪，桌上平均還剩多少份。
odds-left-axis = 剩下的份數
odds-edge-by-seat = 每個座位平均能博到多少。
odds-seat-chance = 狀元 { $chance }
odds-curve-simulated = 曲線是按 { $players } 個人模擬 { $games } 局畫的。
