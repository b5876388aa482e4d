INSERT INTO games (id, title, rules, ending, start_pool, pool, played_on, started_at, edited_at)
VALUES (:id, :title, :rules, :ending, :pool, :pool, :played_on, :now, :now)
