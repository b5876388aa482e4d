SELECT games.*, banquets.id AS banquet_id, iif(stage < 2, tables ->> table_number, NULL) AS table_name
FROM games LEFT JOIN banquets ON banquets.key = banquet
WHERE games.key = ?
