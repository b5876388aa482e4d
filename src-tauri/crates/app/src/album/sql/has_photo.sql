SELECT 1 FROM album_photos WHERE subject = ? AND photo = ?
