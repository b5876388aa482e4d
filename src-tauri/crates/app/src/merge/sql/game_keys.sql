SELECT key FROM {games} ORDER BY key
