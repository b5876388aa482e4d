DELETE FROM {seats} WHERE game = ?
