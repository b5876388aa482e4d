-- A `key` is local to one file; an `id` is the same on every computer. Times are Unix milliseconds.

-- "BoBi", which tells a history from any other SQLite file.
PRAGMA application_id = 1114587753;

CREATE TABLE people (
    key         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    -- Set on another name for someone. It never points at a row that is itself merged.
    merged_into INTEGER REFERENCES people,
    edited_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX people_by_name ON people (name);
CREATE INDEX people_by_merge ON people (merged_into) WHERE merged_into IS NOT NULL;

CREATE TABLE games (
    key           INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    title         TEXT,
    rules         TEXT NOT NULL,
    ending        TEXT NOT NULL,
    -- Counts from 一秀 to 对堂, as a JSON array.
    start_pool    TEXT NOT NULL,
    -- The local date of play, YYYY-MM-DD.
    played_on     TEXT NOT NULL,
    started_at    INTEGER NOT NULL,
    -- A result that was typed in has no events.
    by_hand       INTEGER NOT NULL DEFAULT 0,
    binned_at     INTEGER,
    edited_at     INTEGER NOT NULL,

    -- The result so far, rewritten with each event.
    revision      INTEGER NOT NULL DEFAULT 0,
    status        TEXT NOT NULL DEFAULT 'playing',
    pool          TEXT NOT NULL,
    rolls         INTEGER NOT NULL DEFAULT 0,
    round         INTEGER NOT NULL DEFAULT 0,
    turn          INTEGER,
    undoable      INTEGER NOT NULL DEFAULT 0,
    undone_throws INTEGER NOT NULL DEFAULT 0,
    host_changes  INTEGER NOT NULL DEFAULT 0,
    crown_seat    INTEGER,
    crown_dice    TEXT,
    crown_level   INTEGER
) STRICT;
CREATE INDEX games_by_date ON games (played_on, started_at) WHERE binned_at IS NULL;
CREATE INDEX games_in_bin ON games (binned_at) WHERE binned_at IS NOT NULL;

CREATE TABLE seats (
    game          INTEGER NOT NULL REFERENCES games,
    seat          INTEGER NOT NULL,
    -- As given for this game; NULL for a numbered default.
    name          TEXT,
    person        INTEGER REFERENCES people,

    -- The result so far, rewritten with each event.
    yixiu         INTEGER NOT NULL DEFAULT 0,
    erju          INTEGER NOT NULL DEFAULT 0,
    sijin         INTEGER NOT NULL DEFAULT 0,
    sanhong       INTEGER NOT NULL DEFAULT 0,
    duitang       INTEGER NOT NULL DEFAULT 0,
    -- Prizes won by throws, and how many fair dice would have won on average from the same turns.
    thrown_prizes INTEGER NOT NULL DEFAULT 0,
    fair_prizes   REAL NOT NULL DEFAULT 0,
    best_dice     TEXT,
    best_strength INTEGER,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person);

-- Append-only: an undo is an event too.
CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games,
    revision INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    -- A throw ('virtual', 'real', 'blank', 'void'), 'stop' or 'undo'.
    kind     TEXT NOT NULL,
    seat     INTEGER,
    dice     TEXT,
    level    INTEGER,
    tier     TEXT,
    award    TEXT,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- The game that the window reopens.
CREATE TABLE shown_game (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    game     INTEGER NOT NULL REFERENCES games
) STRICT;
