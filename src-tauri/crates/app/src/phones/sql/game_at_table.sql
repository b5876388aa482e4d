SELECT games.id FROM banquets JOIN games ON banquet = banquets.key
WHERE banquets.id = ? AND stage < ? AND table_number = ?
ORDER BY stage DESC
LIMIT 1
