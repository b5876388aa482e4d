SELECT card_games.*
FROM shown_card_game JOIN card_games ON key = game
WHERE binned_at IS NULL
  AND (NOT finished OR kind = 'doudizhu' AND (SELECT max(at) FROM card_events WHERE game = key) > ?)
