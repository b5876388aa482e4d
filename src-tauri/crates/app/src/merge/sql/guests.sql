SELECT * FROM guests WHERE banquet = ? ORDER BY number
