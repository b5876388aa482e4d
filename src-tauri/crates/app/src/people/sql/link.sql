-- A link that a person makes comes after all others, whatever the clock says.
INSERT INTO person_links
VALUES (?1, ?2, ?3, 0, iif(?4 IS NULL, 0, max(?4, coalesce((SELECT max(edited_at) + 1 FROM person_links), 0))))
ON CONFLICT DO UPDATE SET kind = ?3, undone = 0, edited_at = excluded.edited_at WHERE ?4 NOT NULL
