SELECT * FROM album_notes
