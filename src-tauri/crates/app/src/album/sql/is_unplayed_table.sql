SELECT 1 FROM games
WHERE key = ?1 AND home_banquet NOT NULL AND typed_at IS NULL
  AND NOT EXISTS (SELECT 1 FROM events WHERE game = ?1 AND kind NOT IN ('stop', 'undo'))
