projector-greeting = 中秋快乐
projector-verse-first = 海上生明月
projector-verse-second = 天涯共此时
projector-time-up = 时间到

projector-rules-prizes = 博到什么得什么
projector-rules-title = 四个红四以上
projector-rules-order = 状元谁大：从大到小

projector-tables = 各桌状元
projector-open-title = 虚位以待
projector-tables-done = { $all } 桌博完了 { $done } 桌
projector-minutes = 大约还要 { $minutes } 分钟
projector-best = 今晚最好的手气
projector-champion = 状元
    .meaning = { "" }

projector-to-the-stage = 有请各桌状元上台
projector-through = 晋级名单
projector-king = 王中王

projector-draw-call = 看看今晚谁的运气好
projector-among = { $among } 人里抽 { $count } 位
projector-among-least = 博得最少的 { $among } 人里抽 { $count } 位
