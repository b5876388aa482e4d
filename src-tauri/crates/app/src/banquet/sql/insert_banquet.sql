INSERT INTO banquets (
    id, title, played_on, rules, ending, laps, customs, pool, real_dice, items, tables, edited_at, created_at
)
VALUES (:id, :title, :played_on, :rules, :ending, :laps, :customs, :pool, :real_dice, :items, '[]', :now, :now)
