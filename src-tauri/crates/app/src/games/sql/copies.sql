SELECT games.key, games.id, stage, table_number, draw, set_aside, chosen_at, typed_at, started_at, revision,
       deleted_at NOT NULL AS is_deleted,
       by_hand OR revision > (status = 'stopped') AS is_played,
       coalesce(stage >= 2 OR table_number < json_array_length(tables), TRUE) AS fits
FROM games LEFT JOIN banquets ON banquets.key = home_banquet
