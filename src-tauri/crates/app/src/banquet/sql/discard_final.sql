UPDATE games SET banquet = NULL, stage = NULL, table_number = NULL, binned_at = ?
WHERE banquet = ? AND stage >= ?
