SELECT * FROM {games} ORDER BY key
