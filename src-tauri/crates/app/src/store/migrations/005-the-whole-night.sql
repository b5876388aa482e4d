-- Banquets that can be changed all night, ranked finals, the lucky draw and the prize desk.

-- A ranked game's places, best first, as a JSON array of { seat, throws }.
ALTER TABLE games ADD COLUMN ranking TEXT;
-- The typed result names the champion, but not who won the other prizes.
ALTER TABLE games ADD COLUMN only_champion INTEGER NOT NULL DEFAULT 0;
-- Something was thrown, given or typed in, even if it was taken back. Seating and stopping are not play.
ALTER TABLE games ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
UPDATE games SET played = by_hand OR typed_at NOT NULL OR EXISTS (
    SELECT 1 FROM events WHERE game = key AND kind IN (
        'virtual', 'real', 'blank', 'void', 'called', 'give', 'take-back', 'move', 'set-crown', 'mend-crown', 'share'
    )
);

-- Each group is edited on its own, at the time named first: named_at (title), dated_at (played_on), priced_at (items),
-- hosted_at (organisation, picture) and budgeted_at (currency, budget, final_prizes).
ALTER TABLE banquets ADD COLUMN named_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN dated_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN priced_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN hosted_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN organisation TEXT;
-- One of the banquet's photographs.
ALTER TABLE banquets ADD COLUMN picture TEXT;
ALTER TABLE banquets ADD COLUMN budgeted_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN currency TEXT;
ALTER TABLE banquets ADD COLUMN budget TEXT;
-- A JSON array of { item, price }, the first place first.
ALTER TABLE banquets ADD COLUMN final_prizes TEXT NOT NULL DEFAULT '[]';
-- A digest of how the final was out of date when the host let it stand (kept_at).
ALTER TABLE banquets ADD COLUMN kept_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN kept_final TEXT;
-- These two belong to the seating. Unplayed tables that were seated before reopened_at no longer count.
ALTER TABLE banquets ADD COLUMN real_dice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN reopened_at INTEGER NOT NULL DEFAULT 0;

ALTER TABLE guests ADD COLUMN staff_number TEXT;
ALTER TABLE guests ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guests ADD COLUMN absent INTEGER NOT NULL DEFAULT 0;
CREATE INDEX guests_by_table ON guests (banquet, table_number);

-- The number of the guest who has this seat at a banquet's table; NULL for someone who was seated at the table itself.
ALTER TABLE seats ADD COLUMN guest INTEGER;
UPDATE seats SET guest = listed.number
FROM games, banquets, (
    SELECT banquet, number, table_number, row_number() OVER (PARTITION BY banquet, table_number ORDER BY number) - 1 AS seat
    FROM guests
) AS listed
WHERE games.key = seats.game AND banquets.key = home_banquet AND stage = 0 AND seated_at = banquets.edited_at
  AND (listed.banquet, listed.table_number, listed.seat) = (home_banquet, games.table_number, seats.seat);
UPDATE seats SET guest = (SELECT min(number) FROM guests WHERE guests.banquet = home_banquet AND guests.name = given_name)
FROM games
WHERE games.key = seats.game AND stage = 0 AND guest IS NULL AND seat < start_seats;

-- Each row of the next four tables merges on its own, and the later edit wins.

-- Once play has started, a guest's row here stands in for the one in `guests`.
CREATE TABLE guest_changes (
    banquet      INTEGER NOT NULL REFERENCES banquets,
    number       INTEGER NOT NULL,
    edited_at    INTEGER NOT NULL,
    name         TEXT NOT NULL,
    group_name   TEXT,
    table_number INTEGER NOT NULL,
    person_id    TEXT REFERENCES people (id),
    staff_number TEXT,
    pinned       INTEGER NOT NULL,
    absent       INTEGER NOT NULL,
    removed      INTEGER NOT NULL,
    PRIMARY KEY (banquet, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE table_details (
    banquet   INTEGER NOT NULL REFERENCES banquets,
    number    INTEGER NOT NULL,
    edited_at INTEGER NOT NULL,
    -- NULL for the name in the seating.
    name      TEXT,
    -- NULL for the banquet's prizes.
    items     TEXT,
    -- A guest's number.
    captain   INTEGER,
    -- Nobody is drawn to it.
    reserved  INTEGER NOT NULL,
    PRIMARY KEY (banquet, number)
) STRICT, WITHOUT ROWID;

-- A row for each winner. Those of one draw share drawn_at.
CREATE TABLE lucky_draws (
    banquet   INTEGER NOT NULL REFERENCES banquets,
    -- Random.
    number    INTEGER NOT NULL,
    edited_at INTEGER NOT NULL,
    drawn_at  INTEGER NOT NULL,
    guest     INTEGER NOT NULL,
    -- The guest's, as it was then.
    name      TEXT NOT NULL,
    item      TEXT NOT NULL,
    price     TEXT NOT NULL,
    -- How many could have won.
    among     INTEGER NOT NULL,
    won_least INTEGER NOT NULL,
    undone    INTEGER NOT NULL,
    PRIMARY KEY (banquet, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE collections (
    banquet   INTEGER NOT NULL REFERENCES banquets,
    -- A guest's.
    number    INTEGER NOT NULL,
    -- Such as 'table 3 erju', 'place 1' or 'lucky 815'.
    prize     TEXT NOT NULL,
    edited_at INTEGER NOT NULL,
    count     INTEGER NOT NULL,
    PRIMARY KEY (banquet, number, prize)
) STRICT, WITHOUT ROWID;

-- The rest stays on its computer.

CREATE TABLE printed_cards (
    banquet      INTEGER NOT NULL REFERENCES banquets,
    table_number INTEGER NOT NULL,
    -- The table's, as printed.
    name         TEXT NOT NULL,
    -- Of all that the card said.
    digest       TEXT NOT NULL,
    PRIMARY KEY (banquet, table_number)
) STRICT, WITHOUT ROWID;

CREATE TABLE projector_scenes (
    banquet INTEGER PRIMARY KEY REFERENCES banquets,
    -- As JSON.
    scene   TEXT NOT NULL
) STRICT;

-- What captains' phones have sent, so that a call sent twice counts once.
CREATE TABLE phone_calls (
    -- Made up by the phone.
    id       TEXT PRIMARY KEY,
    -- The game's, just after the call.
    revision INTEGER NOT NULL,
    at       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX phone_calls_by_age ON phone_calls (at);

-- The guests that a table's captain added, and may therefore take back.
CREATE TABLE phone_arrivals (
    banquet      INTEGER NOT NULL REFERENCES banquets,
    table_number INTEGER NOT NULL,
    guest        INTEGER NOT NULL,
    name         TEXT NOT NULL,
    -- Both NULL for someone who was not on the list.
    from_table   INTEGER,
    was_absent   INTEGER,
    PRIMARY KEY (banquet, table_number, guest)
) STRICT, WITHOUT ROWID;
