SELECT bytes FROM embedded_photos WHERE photo = ?
