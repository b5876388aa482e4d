INSERT INTO guests SELECT ?1, coalesce(max(number) + 1, 0), ?2, NULL, ?3, ?4 FROM guests
WHERE banquet = ?1
