SELECT * FROM prize_lists WHERE id = ?
