SELECT id, seat, honour, coalesce(stage, 0) AS stage, rules, best_dice
FROM honours
WHERE person = ?
ORDER BY played_on DESC, started_at DESC, stage DESC, id, seat
