odds-levels = 每一種有多難得？
odds-levels-text = 六顆骰子共有 { $outcomes } 種擲法。

odds-length = 一局要擲多少把？
odds-length-text = 平均 { $mean } 把；一半的局在 { $median } 把內結束，九成在 { $p90 } 把內。狀元空缺的機率是 { $chance }。
odds-throws = 把數
odds-games = 局數
odds-seed = 種子
odds-simulate = 模擬
odds-simulated = 圓點是模擬的 { $games } 局：平均 { $mean } 把，狀元空缺 { $chance }。

odds-rounds = 人越多，輪數越少
odds-rounds-text = 總把數與人數無關，變的只是每個人輪到幾次。
odds-rounds-axis = 在多少輪內結束
odds-players = 人數
odds-median = 一半的局
odds-p90 = 九成的局
odds-p99 = 99% 的局

odds-edge = 先擲佔便宜嗎？
odds-edge-text = 有一點：第一個座位平均比最後一個多博 { $edge } 的獎品。想公平，就打亂座次。
odds-seat = { $number } 號
odds-seat-share = { $prizes } 份 · 狀元 { $chance }

odds-yixiu = 一個四點，不一定是一秀
odds-yixiu-text = 恰好一個四點的擲法佔 { $all }，但其中有些算更高的獎。剩下的 { $yixiu } 才是一秀。
odds-one-four = 恰好一個四點

odds-fairness = 我們的骰子公平嗎？
odds-virtual = 電子骰
odds-real = 真骰子
odds-dice-count = { $name }：記錄了 { $dice } 個點數
odds-too-few = 太少了，還看不出什麼。
odds-even = 看不出偏差：公平的骰子有 { $chance } 的時候至少這麼不均勻。
odds-uneven = 看起來不太均勻：公平的骰子只有 { $chance } 的時候會這樣。不過巧合或輸入有誤也可能造成。
odds-small-sample = 樣本還小，公平的骰子每一面也會上下偏 { $margin } 個百分點，輕微的偏差看不出來。
odds-fairness-note = 記過「無獎」而沒記點數的局不計入真骰子，因為那些局只記下了手氣好的幾把。
odds-scope = 按標準份數，博完為止
