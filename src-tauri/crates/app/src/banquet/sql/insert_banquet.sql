INSERT INTO banquets (id, title, played_on, rules, ending, laps, pool, items, tables, edited_at)
VALUES (:id, :title, :played_on, :rules, :ending, :laps, :pool, :items, '[]', :now)
