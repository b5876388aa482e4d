SELECT * FROM people ORDER BY merged_into NOT NULL, key
