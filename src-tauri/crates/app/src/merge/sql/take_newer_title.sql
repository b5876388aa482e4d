UPDATE games SET title = ?1, edited_at = ?2 WHERE key = ?3 AND edited_at < ?2
