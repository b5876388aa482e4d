SELECT photo FROM album_photos WHERE subject = ? AND removed = ? ORDER BY chosen_at DESC, added_at, photo
