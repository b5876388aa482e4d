SELECT key, stage, table_number FROM games
WHERE banquet = ? AND stage >= ?
ORDER BY stage, table_number
