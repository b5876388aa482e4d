SELECT games.key, games.id, stage, table_number, draw, set_aside, chosen_at, typed_at, started_at, revision, played,
       deleted_at NOT NULL OR coalesce(seated_at < reopened_at AND NOT played, FALSE) AS is_deleted,
       coalesce(stage >= 2 OR table_number < json_array_length(tables), TRUE) AS fits
FROM games LEFT JOIN banquets ON banquets.key = home_banquet
