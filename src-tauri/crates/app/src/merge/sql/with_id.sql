WHERE id = ?
