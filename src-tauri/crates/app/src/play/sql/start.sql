SELECT rules, ending, laps, start_customs, start_pool, start_seats FROM games WHERE key = ?
