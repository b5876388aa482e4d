SELECT 1 FROM banquets JOIN games ON banquet = banquets.key
WHERE banquets.key = ? AND stage = 0 AND seated_at != banquets.edited_at
