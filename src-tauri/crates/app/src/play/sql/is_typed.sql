SELECT 1 FROM games WHERE key = ? AND by_hand
