WHERE home_banquet = ?
