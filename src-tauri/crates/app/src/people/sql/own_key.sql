SELECT key FROM people WHERE id = ?
