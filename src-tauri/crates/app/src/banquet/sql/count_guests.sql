SELECT count(*) FROM guests WHERE banquet = ?
