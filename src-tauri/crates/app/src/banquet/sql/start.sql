UPDATE banquets SET started = 1, played_on = ? WHERE key = ?
