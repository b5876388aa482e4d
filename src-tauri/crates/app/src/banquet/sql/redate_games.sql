UPDATE games SET played_on = banquets.played_on, dated_at = banquets.dated_at
FROM banquets WHERE banquets.key = ?1 AND home_banquet = ?1 AND games.dated_at < banquets.dated_at
