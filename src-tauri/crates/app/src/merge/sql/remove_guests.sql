DELETE FROM guests WHERE banquet = ?
