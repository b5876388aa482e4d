UPDATE guests SET table_number = ? WHERE banquet = ? AND number = ?
