WHERE game = ?
