SELECT *, (SELECT id FROM banquets WHERE key = home_banquet) AS banquet_id FROM games WHERE key = ?
