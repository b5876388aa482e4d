SELECT id FROM {games} WHERE key = ?
