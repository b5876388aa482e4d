SELECT CAST(substr(played_on, 1, 4) AS INTEGER) AS year,
       sum(kind = 'game' AND NOT set_aside) AS games,
       sum(kind = 'banquet') AS banquets,
       sum(kind = 'cards' AND NOT set_aside) AS card_games,
       sum(set_aside) AS set_aside
FROM listed GROUP BY 1 ORDER BY 1 DESC
