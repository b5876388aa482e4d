projector-greeting = Happy Mid-Autumn
projector-verse-first = 海上生明月
projector-verse-second = 天涯共此时
projector-time-up = Time!

projector-rules-prizes = What your throw wins
projector-rules-title = Four red 4s or better
projector-rules-order = Champions’ throws, the best first

projector-tables = The tables’ champions
projector-open-title = Still to be won
projector-tables-done = { $done } of { $all } tables have finished
projector-minutes = about { $minutes } min to go
projector-best = Best throws tonight
projector-champion = 状元
    .meaning = Zhuàngyuán · the champion

projector-to-the-stage = Champions, to the stage, please
projector-through = Through to the next round
projector-king = 王中王

projector-draw-call = Whose night will it be?
projector-among = { $count } drawn from { $among } guests
projector-among-least = { $count } drawn from the { $among } who won least
