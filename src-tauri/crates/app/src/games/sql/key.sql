SELECT key FROM {games} WHERE id = ?
