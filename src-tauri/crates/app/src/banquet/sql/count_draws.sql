SELECT count(DISTINCT draw) FROM games WHERE home_banquet = ?
