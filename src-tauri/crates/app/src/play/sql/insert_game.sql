INSERT INTO games (
    id, title, rules, ending, laps, start_customs, real_dice, start_pool, pool, items, start_seats, played_on,
    started_at, edited_at
)
VALUES (:id, :title, :rules, :ending, :laps, :customs, :real_dice, :pool, :pool, :items, :seats, :played_on, :now, :now)
