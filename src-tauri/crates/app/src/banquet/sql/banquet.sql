SELECT * FROM banquets WHERE id = ?
