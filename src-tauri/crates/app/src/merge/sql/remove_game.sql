DELETE FROM {games} WHERE key = ?
