UPDATE games
SET revision = :revision, status = :status, pool = :pool, rolls = :rolls, round = :round, turn = :turn,
    phase = :phase, undoable = :undoable, undone_throws = :undone_throws, host_changes = :host_changes,
    customs = :customs, last_round = :last_round, can_carry_on = :can_carry_on,
    contest_round = :contest_round, contest_last = :contest_last,
    leader_seat = :leader_seat, leader_dice = :leader_dice, leader_level = :leader_level,
    crown_seat = :crown_seat, crown_dice = :crown_dice, crown_level = :crown_level, ranking = :ranking,
    played = played OR :played
WHERE key = :key
