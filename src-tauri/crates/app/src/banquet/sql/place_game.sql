UPDATE games SET banquet = ?, stage = ?, table_number = ?, items = ? WHERE key = ?
