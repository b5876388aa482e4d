SELECT id, played_on, rules, best_dice
FROM seats JOIN games ON key = game
WHERE game = ? AND person = ? AND best_dice IS NOT NULL
ORDER BY best_strength DESC
