SELECT DISTINCT photo FROM album_photos
