SELECT DISTINCT coalesce(merged_into, key) FROM people WHERE name = ? LIMIT 2
