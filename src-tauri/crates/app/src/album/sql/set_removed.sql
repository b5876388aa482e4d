UPDATE album_photos SET removed = ?3, edited_at = max(edited_at + 1, ?4)
WHERE subject = ?1 AND photo = ?2 AND removed != ?3
