INSERT INTO games (id, title, rules, ending, laps, start_pool, pool, items, start_seats, played_on, started_at, edited_at)
VALUES (:id, :title, :rules, :ending, :laps, :pool, :pool, :items, :seats, :played_on, :now, :now)
