DELETE FROM {seats} WHERE game = ? AND seat >= ?
