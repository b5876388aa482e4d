SELECT note FROM album_notes WHERE subject = ? AND note != ''
