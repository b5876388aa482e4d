UPDATE games SET title = ?, edited_at = max(edited_at + 1, ?) WHERE key = ?
