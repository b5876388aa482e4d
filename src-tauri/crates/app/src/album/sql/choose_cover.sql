UPDATE album_photos SET chosen_at = max(?3, (SELECT max(chosen_at) + 1 FROM album_photos WHERE subject = ?1))
WHERE subject = ?1 AND photo = ?2
