DELETE FROM embedded_photos
