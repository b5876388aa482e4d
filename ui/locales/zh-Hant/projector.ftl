projector-greeting = 中秋快樂
projector-verse-first = 海上生明月
projector-verse-second = 天涯共此時
projector-time-up = 時間到

projector-rules-prizes = 博到什麼得什麼
projector-rules-title = 四個紅四以上
projector-rules-order = 狀元誰大：從大到小

projector-tables = 各桌狀元
projector-open-title = 虛位以待
projector-tables-done = { $all } 桌博完了 { $done } 桌
projector-minutes = 大約還要 { $minutes } 分鐘
projector-best = 今晚最好的手氣
projector-champion = 狀元
    .meaning = { "" }

projector-to-the-stage = 有請各桌狀元上台
projector-through = 晉級名單
projector-king = 王中王

projector-draw-call = 看看今晚誰的運氣好
projector-among = { $among } 人裡抽 { $count } 位
projector-among-least = 博得最少的 { $among } 人裡抽 { $count } 位
