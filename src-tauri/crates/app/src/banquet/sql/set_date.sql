UPDATE banquets SET played_on = ? WHERE key = ?
