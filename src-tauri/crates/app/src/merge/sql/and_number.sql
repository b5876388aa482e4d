AND number = ?
