-- Customs, called throws, real dice and a last round.

-- Names with commas between: those at the start, and those now.
ALTER TABLE games ADD COLUMN start_customs TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN customs TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN real_dice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN last_round INTEGER;
ALTER TABLE games ADD COLUMN can_carry_on INTEGER NOT NULL DEFAULT 0;
UPDATE games SET can_carry_on = 1 WHERE status = 'stopped' AND (phase != 'prizes' OR pool != '[0,0,0,0,0]');

ALTER TABLE banquets ADD COLUMN customs TEXT NOT NULL DEFAULT '';
-- The rule set whose ranks the list was written for; NULL where that was not noted.
ALTER TABLE prize_lists ADD COLUMN rules TEXT;

-- NULL for the same dice as the table.
ALTER TABLE seats ADD COLUMN real_dice INTEGER;
ALTER TABLE seats ADD COLUMN skips_next INTEGER NOT NULL DEFAULT 0;

-- New kinds of event: 'called' (a throw with its call as the detail), 'return' (seat), 'share' (seat, prizes),
-- 'customs' and 'last-round' (detail), and 'carry-on'. A throw's prizes are those won through a custom,
-- and its to_seat is who got the title that it lost.
ALTER TABLE events ADD COLUMN prizes TEXT;
ALTER TABLE events ADD COLUMN detail TEXT;
-- It is undone together with the event before it.
ALTER TABLE events ADD COLUMN follows INTEGER NOT NULL DEFAULT 0;
