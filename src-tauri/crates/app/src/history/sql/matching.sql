WITH matching AS (
    SELECT played_on, started_at, key, stage, table_number, id FROM games
    WHERE binned_at IS NULL
      AND played_on BETWEEN :first_day AND :last_day
      AND (NOT :without_banquets OR banquet IS NULL)
      AND (:person IS NULL OR key IN (SELECT game FROM seats WHERE person = :person))
      AND (:name IS NULL OR key IN (
          SELECT game FROM seats
          WHERE coalesce(name, 'Player ' || (seat + 1)) = :name
             OR person IN (SELECT coalesce(merged_into, key) FROM people WHERE name_key = :name_key)
      ))
)
