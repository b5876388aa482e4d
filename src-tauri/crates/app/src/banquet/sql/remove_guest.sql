DELETE FROM guests WHERE banquet = ? AND number = ?
