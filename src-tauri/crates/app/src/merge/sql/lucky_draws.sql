SELECT * FROM lucky_draws WHERE banquet = ?
