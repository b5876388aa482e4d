SELECT CAST(substr(played_on, 1, 4) AS INTEGER), sum(NOT is_cards), sum(is_cards)
FROM (SELECT played_on, 0 AS is_cards FROM games WHERE binned_at IS NULL
      UNION ALL
      SELECT played_on, 1 FROM card_games WHERE binned_at IS NULL)
GROUP BY 1 ORDER BY 1 DESC
