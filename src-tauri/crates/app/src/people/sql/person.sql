SELECT id, name FROM people WHERE key = ?
