SELECT id, rules, crown_level FROM games WHERE key = ?
