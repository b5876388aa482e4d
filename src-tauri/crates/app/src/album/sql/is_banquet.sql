SELECT 1 FROM banquets WHERE id = ?
