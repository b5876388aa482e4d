WITH bearers AS (
    SELECT name_key, id, name, coalesce(merged_into, key) AS main FROM people
    WHERE name_key IN (SELECT name_key FROM people GROUP BY name_key HAVING count(*) > 1)
)
SELECT name_key, min(id), name FROM bearers
WHERE EXISTS (SELECT 1 FROM seats JOIN games ON key = game WHERE person = main AND binned_at IS NULL AND NOT set_aside)
GROUP BY name_key HAVING count(DISTINCT main) > 1
