SELECT * FROM collections WHERE banquet = ?
