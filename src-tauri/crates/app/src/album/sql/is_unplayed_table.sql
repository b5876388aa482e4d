SELECT 1 FROM games WHERE key = ? AND home_banquet NOT NULL AND NOT played
