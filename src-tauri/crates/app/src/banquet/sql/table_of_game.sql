SELECT banquets.id, table_number FROM games JOIN banquets ON banquets.key = banquet WHERE games.key = ? AND stage = 0
