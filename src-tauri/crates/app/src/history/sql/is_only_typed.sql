SELECT 1 FROM games
WHERE key = ? AND by_hand AND home_banquet IS NULL AND NOT EXISTS (SELECT 1 FROM events WHERE game = key)
