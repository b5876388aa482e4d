UPDATE games SET binned_at = ? WHERE banquet = ?
