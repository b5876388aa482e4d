SELECT 1 FROM games WHERE banquet = ? AND stage = ? AND table_number = ? AND key IS NOT ?
