SELECT *, NULL AS banquet_id FROM card_games WHERE key = ?
