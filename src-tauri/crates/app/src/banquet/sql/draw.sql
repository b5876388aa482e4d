SELECT draw FROM games WHERE key = ?
