UPDATE games
SET by_hand = 1, status = 'finished', turn = NULL, round = 0, start_pool = :start_pool, pool = :pool,
    undoable = 0, host_changes = 0, revision = revision + 1, typed_at = max(coalesce(typed_at, 0) + 1, :now),
    start_seats = iif(
        home_banquet NOT NULL OR EXISTS (SELECT 1 FROM events WHERE game = key),
        start_seats,
        (SELECT count(*) FROM seats WHERE game = key)
    ),
    played = 1, only_champion = :only_champion, ranking = iif(ending = 'ranked', :ranking, NULL),
    last_round = NULL, can_carry_on = 0, crown_seat = :crown_seat, crown_dice = :crown_dice, crown_level = :crown_level
WHERE key = :key
