-- Local customs, prize lists and banquets.

CREATE TABLE prize_lists (
    key       INTEGER PRIMARY KEY,
    id        TEXT NOT NULL UNIQUE,
    name      TEXT NOT NULL,
    -- A JSON array of { tier, count, item, price }.
    items     TEXT NOT NULL,
    binned_at INTEGER,
    edited_at INTEGER NOT NULL
) STRICT;

CREATE TABLE banquets (
    key       INTEGER PRIMARY KEY,
    id        TEXT NOT NULL UNIQUE,
    title     TEXT,
    played_on TEXT NOT NULL,
    rules     TEXT NOT NULL,
    ending    TEXT NOT NULL,
    laps      INTEGER,
    pool      TEXT NOT NULL,
    items     TEXT,
    -- The tables' names, as a JSON array.
    tables    TEXT NOT NULL,
    binned_at INTEGER,
    edited_at INTEGER NOT NULL
) STRICT;

CREATE TABLE guests (
    banquet      INTEGER NOT NULL REFERENCES banquets,
    number       INTEGER NOT NULL,
    name         TEXT NOT NULL,
    group_name   TEXT,
    table_number INTEGER NOT NULL,
    PRIMARY KEY (banquet, number)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN laps INTEGER;
-- A copy of the prize list's items, so that editing the list changes no past game.
ALTER TABLE games ADD COLUMN items TEXT;
-- Seats from here on joined in mid-game.
ALTER TABLE games ADD COLUMN start_seats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN phase TEXT NOT NULL DEFAULT 'prizes';
ALTER TABLE games ADD COLUMN typed_at INTEGER;
ALTER TABLE games ADD COLUMN banquet INTEGER REFERENCES banquets;
-- 0 for a table, 1 for a contest over its vacant title, and 2 onwards for the rounds of the final.
ALTER TABLE games ADD COLUMN stage INTEGER;
ALTER TABLE games ADD COLUMN table_number INTEGER;
CREATE UNIQUE INDEX games_by_banquet ON games (banquet, stage, table_number) WHERE banquet IS NOT NULL;
UPDATE games SET start_seats = (SELECT count(*) FROM seats WHERE game = key);

ALTER TABLE seats ADD COLUMN presence TEXT NOT NULL DEFAULT 'playing';

-- New kinds of event: 'join'; 'playing', 'sitting-out' and 'left' (seat); 'give' and 'take-back' (seat, tier);
-- 'move' (seat, tier, to_seat); 'set-crown' (seat, dice, level).
ALTER TABLE events ADD COLUMN to_seat INTEGER;
