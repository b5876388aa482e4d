SELECT *, EXISTS (SELECT 1 FROM games WHERE banquet = banquets.key) AS started FROM banquets
