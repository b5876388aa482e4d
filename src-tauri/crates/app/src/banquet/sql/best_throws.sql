SELECT coalesce(name, ''), table_number, best_dice
FROM games JOIN seats ON game = key
WHERE banquet = ? AND stage < ? AND best_dice IS NOT NULL
ORDER BY best_strength DESC, table_number, seat
LIMIT ?
