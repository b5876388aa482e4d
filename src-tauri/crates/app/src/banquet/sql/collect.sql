INSERT INTO collections VALUES (?1, ?2, ?3, ?4, ?5)
ON CONFLICT DO UPDATE SET edited_at = max(edited_at + 1, ?4), count = ?5
