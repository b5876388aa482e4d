SELECT coalesce(merged_into, key), name FROM people
