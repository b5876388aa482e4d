SELECT key FROM {games} WHERE id = ?1 OR id BETWEEN ?1 || '~' AND ?1 || '~~'
