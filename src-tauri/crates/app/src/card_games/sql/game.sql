SELECT * FROM card_games WHERE key = ?
