SELECT * FROM lucky_draws WHERE banquet = ? ORDER BY drawn_at, number
