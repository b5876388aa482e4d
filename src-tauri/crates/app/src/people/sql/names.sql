SELECT coalesce(merged_into, key), name_key FROM people
