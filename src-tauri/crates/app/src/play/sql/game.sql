SELECT games.*, banquets.id AS banquet_id, iif(stage < 2, tables ->> table_number, NULL) AS table_name,
       iif(by_hand AND home_banquet IS NULL, NOT EXISTS (SELECT 1 FROM events WHERE game = games.key), 0) AS only_typed
FROM games LEFT JOIN banquets ON banquets.key = banquet
WHERE games.key = ?
