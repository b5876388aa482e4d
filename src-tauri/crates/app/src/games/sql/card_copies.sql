SELECT key, id, NULL AS stage, NULL AS table_number, NULL AS draw, set_aside, chosen_at, NULL AS typed_at, started_at,
       revision, deleted_at NOT NULL AS is_deleted, TRUE AS played, TRUE AS fits
FROM card_games WHERE id = ?1 OR id BETWEEN ?1 || '~' AND ?1 || '~~'
