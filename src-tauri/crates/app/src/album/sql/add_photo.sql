INSERT INTO album_photos (subject, photo, added_at, edited_at)
VALUES (?1, ?2, max(?3, (SELECT coalesce(max(added_at), 0) + 1 FROM album_photos WHERE subject = ?1)), ?3)
ON CONFLICT DO UPDATE SET removed = 0, edited_at = max(edited_at + 1, ?3)
