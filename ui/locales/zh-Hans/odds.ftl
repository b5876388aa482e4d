odds-levels = 每一种有多难得？
odds-levels-text = 六颗骰子一共能博出 { $outcomes } 种结果。

odds-length = 一局要博多少把？
odds-length-text = 平均 { $mean } 把；一半的局 { $median } 把内博完，九成在 { $p90 } 把内。有 { $chance } 的局没人博到状元。
odds-throws = 把数
odds-games = 局数
odds-seed = 种子
odds-simulate = 模拟
odds-simulated = 圆点是模拟的 { $games } 局：平均 { $mean } 把，{ $chance } 没出状元。

odds-rounds = 人越多，轮数越少
odds-rounds-text = 一只碗围的人越多，每个人轮到的把数越少。
odds-rounds-axis = 在多少轮内结束
odds-players = 人数
odds-median = 一半的局
odds-p90 = 九成的局
odds-p99 = 99% 的局

odds-edge = 先博占便宜吗？
odds-edge-text = 有一点：头一位平均比最后一位多博到 { $edge } 的奖品。想公平，就抽签定谁先博。
odds-seat = { $number } 号
odds-seat-share = { $prizes } 份 · 状元 { $chance }

odds-yixiu = 一个红四，不一定是一秀
odds-yixiu-text = 正好一个红四的占 { $all }，不过有些算更大的奖，剩下的 { $yixiu } 才是一秀。
odds-one-four = 正好一个红四

odds-fairness = 我们的骰子公平吗？
odds-virtual = 电子骰
odds-real = 真骰子
odds-dice-count = { $name }：记录了 { $dice } 个点数
odds-too-few = 太少了，还看不出什么。
odds-even = 看不出偏差：公平的骰子有 { $chance } 的时候至少这么不均匀。
odds-uneven = 看起来不太均匀：公平的骰子只有 { $chance } 的时候会这样。不过巧合或输入有误也可能造成。
odds-small-sample = 样本还小，公平的骰子每一面也会上下偏 { $margin } 个百分点，轻微的偏差看不出来。
odds-fairness-note = 只记奖项、没记点数的局不算进真骰子，因为记下点数的都是手气好的那几把。
odds-scope = 按平常的份数，博完为止
odds-scope-own = 按“规则和奖品”里选的：{ $terms }

odds-left = 人越多，剩的奖越少
odds-left-text = 博完第 { $rounds } 轮，桌上平均还剩多少份。
odds-left-axis = 剩下的份数
odds-edge-by-seat = 每个座位平均能博到多少。
odds-seat-chance = 状元 { $chance }
odds-curve-simulated = 曲线是按 { $players } 个人模拟 { $games } 局画的。
