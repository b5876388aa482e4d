SELECT 1 FROM games WHERE id = ?
