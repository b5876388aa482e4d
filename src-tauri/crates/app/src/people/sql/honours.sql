-- The seats that count, each with what it won: 1 for a 状元, 2 for a 王中王. A contest decides for a table that was left
-- vacant, and a final has its 王中王 once its last round is over with one champion. In the order of storage.
WITH honours AS (
    SELECT *, CASE
        WHEN crown_seat IS NOT seat OR status = 'playing' THEN 0
        WHEN coalesce(stage, 0) = 0 THEN 1
        WHEN stage = 1 THEN NOT EXISTS (
            SELECT 1 FROM games AS own
            WHERE (own.banquet, own.stage, own.table_number) = (games.banquet, 0, games.table_number)
              AND own.crown_seat NOT NULL
        )
        ELSE 2 * (banquet NOT NULL AND NOT EXISTS (
            SELECT 1 FROM games AS heat
            WHERE heat.banquet = games.banquet AND heat.stage >= games.stage AND heat.key != games.key
              AND (heat.stage > games.stage OR heat.status = 'playing' OR heat.crown_seat NOT NULL)
        ))
    END AS honour
    FROM games CROSS JOIN seats ON game = key
    WHERE binned_at IS NULL AND NOT set_aside
)
