-- Phones, the two card games and the Camel Up board.

-- Where phones were last invited. The port is kept so that printed codes stay good.
CREATE TABLE phone_link (
    only_row       INTEGER PRIMARY KEY CHECK (only_row = 1),
    address        TEXT NOT NULL,
    -- NULL while switched off.
    switched_on_at INTEGER
) STRICT;

CREATE TABLE phone_codes (
    code         TEXT PRIMARY KEY,
    -- 'bobing', 'doudizhu' or 'twenty-four' with a game's id; 'banquet-table' with a banquet's.
    kind         TEXT NOT NULL,
    id           TEXT NOT NULL,
    table_number INTEGER NOT NULL,
    UNIQUE (kind, id, table_number)
) STRICT;

CREATE TABLE phone_seats (
    game_id   TEXT NOT NULL,
    seat      INTEGER NOT NULL,
    -- The secret that the phone made up for itself.
    phone_key TEXT NOT NULL,
    PRIMARY KEY (game_id, seat),
    UNIQUE (game_id, phone_key)
) STRICT, WITHOUT ROWID;

-- When a join is undone, whoever joins next must not inherit its phone.
CREATE TRIGGER free_removed_seat AFTER DELETE ON seats BEGIN
    DELETE FROM phone_seats WHERE seat = old.seat AND game_id = (SELECT id FROM games WHERE key = old.game);
END;

CREATE TABLE card_games (
    key        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    -- 'doudizhu' or 'twenty-four'.
    kind       TEXT NOT NULL,
    -- What the game began with, as JSON.
    setup      TEXT NOT NULL,
    played_on  TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    binned_at  INTEGER,
    -- The result so far, rewritten with each event.
    revision   INTEGER NOT NULL DEFAULT 0,
    finished   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE card_seats (
    game     INTEGER NOT NULL REFERENCES card_games,
    seat     INTEGER NOT NULL,
    -- NULL for a numbered default.
    name     TEXT,
    person   INTEGER REFERENCES people,
    -- The strength of a computer player.
    computer TEXT,
    score    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX card_seats_by_person ON card_seats (person);

-- Append-only: an undo is an event too.
CREATE TABLE card_events (
    game     INTEGER NOT NULL REFERENCES card_games,
    revision INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    -- As JSON.
    action   TEXT NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- The card game that the window reopens, until it shows a game of Bobing.
CREATE TABLE shown_card_game (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    game     INTEGER NOT NULL REFERENCES card_games
) STRICT;

-- The steps that led to the board, as JSON. An undo removes the last.
CREATE TABLE camel_steps (
    number INTEGER PRIMARY KEY,
    step   TEXT NOT NULL
) STRICT;
