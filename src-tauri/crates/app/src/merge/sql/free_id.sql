UPDATE {games} SET id = '~' || key WHERE key = ?
