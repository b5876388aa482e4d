SELECT setup FROM card_games WHERE key = ?
