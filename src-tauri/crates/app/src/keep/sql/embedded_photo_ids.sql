SELECT photo FROM embedded_photos
