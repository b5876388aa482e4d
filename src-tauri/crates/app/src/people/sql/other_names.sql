SELECT name FROM people WHERE merged_into = ? AND name != ? GROUP BY name ORDER BY min(created_at), name
