WITH kept AS (
    SELECT subject FROM album_notes WHERE note != '' UNION SELECT subject FROM album_photos WHERE NOT removed
), days AS (
    SELECT printf('%04d-01-01', :first_year) AS first_day, printf('%04d-12-31', :last_year) AS last_day
), listed AS (
    SELECT 'game' AS kind, key, id, played_on, started_at, set_aside, status != 'playing' AS is_result,
           NOT set_aside AND substr(id, 1, instr(id || '~', '~') - 1) IN kept AS has_keepsakes
    FROM games
    WHERE binned_at IS NULL AND played_on BETWEEN (SELECT first_day FROM days) AND (SELECT last_day FROM days)
      AND iif(:person IS NULL, banquet IS NULL OR has_keepsakes, key IN (SELECT game FROM seats WHERE person = :person))
    UNION ALL
    -- On one day, banquets come before games.
    SELECT 'banquet', key, id, played_on, (1 << 62) + created_at, 0, 1, id IN kept
    FROM banquets, days
    WHERE binned_at IS NULL AND played_on BETWEEN first_day AND last_day AND :person IS NULL AND (started OR id IN kept)
    UNION ALL
    SELECT 'cards', key, id, played_on, started_at, set_aside, 0, 0
    FROM card_games, days
    WHERE binned_at IS NULL AND played_on BETWEEN first_day AND last_day
      AND (:person IS NULL OR key IN (SELECT game FROM card_seats WHERE person = :person))
)
