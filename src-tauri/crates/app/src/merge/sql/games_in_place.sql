SELECT games.key FROM banquets JOIN games ON home_banquet = banquets.key
WHERE banquets.id = ? AND stage = ? AND table_number = ? AND draw IS ?
