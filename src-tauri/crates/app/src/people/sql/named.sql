-- Those who have a seat outside the bin come first.
WITH bearers AS (SELECT coalesce(merged_into, key) AS main, id, created_at FROM people WHERE name_key = ?)
SELECT main, min(id),
       EXISTS (SELECT 1 FROM seats JOIN games ON key = game WHERE person = main AND binned_at IS NULL)
       OR EXISTS (SELECT 1 FROM card_seats JOIN card_games ON key = game WHERE person = main AND binned_at IS NULL)
       AS is_seated
FROM bearers
GROUP BY main
ORDER BY is_seated DESC, min(created_at), min(id)
