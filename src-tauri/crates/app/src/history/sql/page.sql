-- Keys differ between computers, so they break no ties.
SELECT played_on, started_at, key FROM matching
WHERE (played_on, started_at) <= (:date, :started)
  AND ((played_on, started_at) != (:date, :started)
       OR (coalesce(stage, -1), coalesce(table_number, -1), id)
          < (SELECT coalesce(stage, -1), coalesce(table_number, -1), id FROM games WHERE key = :key))
ORDER BY played_on DESC, started_at DESC, stage DESC, table_number DESC, id DESC
LIMIT :count
