-- Ungrouped, which is several times quicker than grouping by person.
SELECT person, game, honour, yixiu, erju, sijin, sanhong, duitang, thrown_prizes, fair_prizes, best_strength, played_on,
       started_at, coalesce(stage, 0) = 0
FROM honours
WHERE person NOT NULL
