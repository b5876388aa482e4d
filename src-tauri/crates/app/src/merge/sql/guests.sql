SELECT * FROM guests WHERE banquet = ?
