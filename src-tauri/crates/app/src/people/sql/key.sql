SELECT coalesce(merged_into, key) FROM people WHERE id = ?
