SELECT * FROM card_games
WHERE (binned_at IS NOT NULL) = :in_bin
  AND (:kind IS NULL OR kind = :kind)
  AND (:year IS NULL OR CAST(substr(played_on, 1, 4) AS INTEGER) = :year)
  AND (:person IS NULL OR key IN (SELECT game FROM card_seats WHERE person = :person))
ORDER BY played_on DESC, started_at DESC, id DESC
LIMIT :limit
