UPDATE {seats} SET name = ?2 WHERE person = ?1 AND name = (SELECT name FROM people WHERE key = ?1)
