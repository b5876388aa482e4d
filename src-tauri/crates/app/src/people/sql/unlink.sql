UPDATE person_links SET undone = 1, edited_at = max(edited_at + 1, ?3)
WHERE person = (SELECT id FROM people WHERE key = ?1) AND into_person = (SELECT id FROM people WHERE key = ?2)
