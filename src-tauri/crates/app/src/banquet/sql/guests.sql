SELECT * FROM listed WHERE table_number BETWEEN ?2 AND ?3 ORDER BY +number
