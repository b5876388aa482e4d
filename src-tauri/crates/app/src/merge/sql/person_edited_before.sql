SELECT key FROM people WHERE id = ? AND edited_at < ?
