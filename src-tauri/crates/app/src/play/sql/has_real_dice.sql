SELECT 1 FROM seats JOIN games ON games.key = game
WHERE game = ? AND seat = ? AND coalesce(seats.real_dice, games.real_dice)
