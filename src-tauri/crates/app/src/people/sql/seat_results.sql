-- In the order of storage, which is several times quicker than grouping by person.
SELECT person, game, status != 'playing' AND crown_seat IS seat,
       yixiu, erju, sijin, sanhong, duitang, thrown_prizes, fair_prizes, best_strength, played_on, started_at
FROM games CROSS JOIN seats ON game = key
WHERE binned_at IS NULL AND NOT set_aside AND person IS NOT NULL
