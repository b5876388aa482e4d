INSERT INTO prize_lists (id, name, items, edited_at) VALUES (?1, ?2, ?3, ?4)
ON CONFLICT DO UPDATE SET name = ?2, items = ?3, binned_at = NULL, edited_at = max(edited_at + 1, ?4)
