INSERT INTO banquets (id, title, played_on, rules, ending, laps, customs, pool, items, tables, edited_at, created_at)
VALUES (:id, :title, :played_on, :rules, :ending, :laps, :customs, :pool, :items, '[]', :now, :now)
