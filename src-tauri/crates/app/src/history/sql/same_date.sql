-- Where either side has only a year, any day of that year will do.
SELECT key FROM games
WHERE played_on BETWEEN substr(:day, 1, 4) || '-01-01' AND substr(:day, 1, 4) || '-12-31'
  AND (played_on = :day OR year_only OR :year_only) AND binned_at IS NULL AND NOT set_aside
ORDER BY played_on, stage DESC, id
LIMIT :count
