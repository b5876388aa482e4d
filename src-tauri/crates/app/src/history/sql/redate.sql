UPDATE games SET played_on = ?, year_only = ?, dated_at = max(dated_at + 1, ?) WHERE key = ?
