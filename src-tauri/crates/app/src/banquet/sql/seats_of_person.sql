SELECT game, seat FROM seats CROSS JOIN games ON key = game WHERE banquet = ? AND person = ?
