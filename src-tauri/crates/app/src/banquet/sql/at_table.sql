WHERE banquet = ? AND stage IN (0, 1) AND table_number = ?
ORDER BY stage
