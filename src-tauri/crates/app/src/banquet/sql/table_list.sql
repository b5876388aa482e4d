SELECT tables FROM banquets WHERE key = ?
