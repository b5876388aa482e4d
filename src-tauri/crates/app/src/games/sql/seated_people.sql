SELECT person FROM {seats} WHERE game = ?
