UPDATE banquets SET edited_at = max(edited_at + 1, ?) WHERE key = ?
