WHERE banquet = ? AND stage >= ?
ORDER BY stage, table_number
