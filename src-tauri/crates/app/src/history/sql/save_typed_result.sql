UPDATE games
SET by_hand = 1, status = 'finished', turn = NULL, round = 0, start_pool = :start_pool, pool = :pool,
    crown_seat = :crown_seat, crown_dice = :crown_dice, crown_level = :crown_level
WHERE key = :key
