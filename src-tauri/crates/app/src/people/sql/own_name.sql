SELECT id, own_name FROM people WHERE key = ?
