UPDATE guests SET person_id = ? WHERE banquet = ? AND number = ?
