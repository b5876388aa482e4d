-- A banquet's tables and their contests are played for its items as they are now.
SELECT games.*, iif(games.banquet NOT NULL, banquets.id, NULL) AS banquet_id,
       iif(stage < 2, coalesce(details.name, tables ->> table_number), NULL) AS table_name,
       iif(stage < 2, coalesce(details.items, banquets.items), games.items) AS items_now,
       iif(by_hand AND home_banquet IS NULL, NOT EXISTS (SELECT 1 FROM events WHERE game = games.key), 0) AS only_typed
FROM games
LEFT JOIN banquets ON banquets.key = home_banquet
LEFT JOIN table_details AS details ON details.banquet = home_banquet AND details.number = table_number
WHERE games.key = ?
