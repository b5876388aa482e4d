-- Showing a game of Bobing forgets the card game, so a card game is always the later one.
SELECT 1 AS is_cards, kind, id, key
FROM shown_card_game JOIN card_games ON key = game
WHERE binned_at IS NULL
  AND (NOT finished OR kind = 'doudizhu' AND (SELECT max(at) FROM card_events WHERE game = key) > ?)
UNION ALL
SELECT 0, 'bobing', id, key
FROM shown_game JOIN games ON key = game
WHERE binned_at IS NULL AND status = 'playing'
ORDER BY is_cards DESC
