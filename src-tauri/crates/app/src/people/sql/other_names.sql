SELECT DISTINCT name FROM people WHERE merged_into = ? AND name != ? ORDER BY created_at, id
