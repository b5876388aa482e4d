odds-levels = 每一种有多难得？
odds-levels-text = 六颗骰子共有 { $outcomes } 种掷法。

odds-length = 一局要掷多少把？
odds-length-text = 平均 { $mean } 把；一半的局在 { $median } 把内结束，九成在 { $p90 } 把内。状元空缺的概率是 { $chance }。
odds-throws = 把数
odds-games = 局数
odds-seed = 种子
odds-simulate = 模拟
odds-simulated = 圆点是模拟的 { $games } 局：平均 { $mean } 把，状元空缺 { $chance }。

odds-rounds = 人越多，轮数越少
odds-rounds-text = 总把数与人数无关，变的只是每个人轮到几次。
odds-rounds-axis = 在多少轮内结束
odds-players = 人数
odds-median = 一半的局
odds-p90 = 九成的局
odds-p99 = 99% 的局

odds-edge = 先掷占便宜吗？
odds-edge-text = 有一点：第一个座位平均比最后一个多博 { $edge } 的奖品。想公平，就打乱座次。
odds-seat = { $number } 号
odds-seat-share = { $prizes } 份 · 状元 { $chance }

odds-yixiu = 一个四点，不一定是一秀
odds-yixiu-text = 恰好一个四点的掷法占 { $all }，但其中有些算更高的奖。剩下的 { $yixiu } 才是一秀。
odds-one-four = 恰好一个四点

odds-fairness = 我们的骰子公平吗？
odds-virtual = 电子骰
odds-real = 真骰子
odds-dice-count = { $name }：记录了 { $dice } 个点数
odds-too-few = 太少了，还看不出什么。
odds-even = 看不出偏差：公平的骰子有 { $chance } 的时候至少这么不均匀。
odds-uneven = 看起来不太均匀：公平的骰子只有 { $chance } 的时候会这样。不过巧合或输入有误也可能造成。
odds-small-sample = 样本还小，公平的骰子每一面也会上下偏 { $margin } 个百分点，轻微的偏差看不出来。
odds-fairness-note = 记过“无奖”而没记点数的局不计入真骰子，因为那些局只记下了手气好的几把。
odds-scope = 按标准份数，博完为止
