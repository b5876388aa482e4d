SELECT * FROM matching
WHERE (played_on, started_at, key) < (:date, :started, :key)
ORDER BY played_on DESC, started_at DESC, key DESC
LIMIT :count
