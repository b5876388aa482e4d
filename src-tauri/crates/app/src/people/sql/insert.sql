INSERT INTO people (id, name, edited_at) VALUES (?, ?, ?)
