INSERT INTO card_games (id, kind, setup, played_on, started_at) VALUES (?, ?, ?, ?, ?)
