SELECT * FROM album_photos
