-- Later than any name of theirs, or of the person in ?4.
UPDATE people
SET own_name = ?2,
    edited_at = max(?3, (SELECT max(edited_at) + 1 FROM people WHERE key IN (?1, ?4) OR merged_into IN (?1, ?4)))
WHERE key = ?1
