SELECT 1 FROM banquets JOIN games ON home_banquet = banquets.key AND seated_at = banquets.edited_at
WHERE banquets.key = ? AND played
