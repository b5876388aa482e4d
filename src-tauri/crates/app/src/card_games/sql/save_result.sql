UPDATE card_games SET revision = ?, finished = ? WHERE key = ?
