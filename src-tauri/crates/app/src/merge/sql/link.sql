SELECT * FROM person_links WHERE person = ? AND into_person = ?
