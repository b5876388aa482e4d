UPDATE games SET title = banquets.title, edited_at = named_at
FROM banquets WHERE banquets.key = ?1 AND home_banquet = ?1 AND games.edited_at < named_at
