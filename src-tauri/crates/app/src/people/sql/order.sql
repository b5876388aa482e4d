SELECT key FROM people ORDER BY created_at, id
