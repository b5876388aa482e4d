UPDATE banquets SET tables = ? WHERE key = ?
