UPDATE games
SET revision = :revision, status = :status, pool = :pool, rolls = :rolls, round = :round, turn = :turn,
    phase = :phase, undoable = :undoable, undone_throws = :undone_throws, host_changes = :host_changes,
    customs = :customs, last_round = :last_round, can_carry_on = :can_carry_on,
    crown_seat = :crown_seat, crown_dice = :crown_dice, crown_level = :crown_level
WHERE key = :key
