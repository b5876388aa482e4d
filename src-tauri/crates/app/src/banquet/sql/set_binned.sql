UPDATE banquets SET binned_at = ? WHERE key = ?
