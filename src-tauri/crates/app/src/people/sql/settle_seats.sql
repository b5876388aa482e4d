UPDATE {seats}
SET person = (SELECT coalesce(merged_into, key) FROM people WHERE key = own_person),
    name = coalesce((SELECT name FROM people WHERE key = own_person AND name != name_seen), given_name)
