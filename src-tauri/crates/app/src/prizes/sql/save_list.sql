INSERT INTO prize_lists (id, name, items, edited_at, rules) VALUES (?1, ?2, ?3, ?4, ?5)
ON CONFLICT DO UPDATE SET name = ?2, items = ?3, rules = ?5, binned_at = NULL, edited_at = max(edited_at + 1, ?4)
