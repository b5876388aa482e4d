INSERT INTO table_details VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
ON CONFLICT DO UPDATE SET edited_at = max(edited_at + 1, ?3), name = ?4, items = ?5, captain = ?6, reserved = ?7
