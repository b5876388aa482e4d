SELECT 1 FROM games WHERE banquet = (SELECT banquet FROM games WHERE key = ?) AND stage >= ?
