INSERT INTO people (id, name, own_name, name_key, edited_at, created_at)
VALUES (?1, ?2, ?2, ?3, 0, max(?4, coalesce((SELECT created_at + 1 FROM people ORDER BY key DESC LIMIT 1), 0)))
