INSERT INTO guests SELECT ?1, coalesce(max(number) + 1, 0), ?2, NULL, ?3 FROM guests
WHERE banquet = ?1
