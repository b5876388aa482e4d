-- Customs, called throws, real dice and a last round; results that can be corrected, and merges that agree.

-- Names with commas between: those at the start, and those now.
ALTER TABLE games ADD COLUMN start_customs TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN customs TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN real_dice INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN last_round INTEGER;
ALTER TABLE games ADD COLUMN can_carry_on INTEGER NOT NULL DEFAULT 0;
UPDATE games SET can_carry_on = 1 WHERE status = 'stopped' AND (phase != 'prizes' OR pool != '[0,0,0,0,0]');
-- A contest's round and its last one, and the best throw so far of the last.
ALTER TABLE games ADD COLUMN contest_round INTEGER;
ALTER TABLE games ADD COLUMN contest_last INTEGER;
ALTER TABLE games ADD COLUMN leader_seat INTEGER;
ALTER TABLE games ADD COLUMN leader_dice TEXT;
ALTER TABLE games ADD COLUMN leader_level INTEGER;

ALTER TABLE banquets ADD COLUMN customs TEXT NOT NULL DEFAULT '';
-- The rule set whose ranks the list was written for; NULL where that was not noted.
ALTER TABLE prize_lists ADD COLUMN rules TEXT;

-- NULL for the same dice as the table.
ALTER TABLE seats ADD COLUMN real_dice INTEGER;
ALTER TABLE seats ADD COLUMN skips_next INTEGER NOT NULL DEFAULT 0;

-- New kinds of event: 'called' (a throw with its call as the detail), 'return' (seat), 'share' (seat, prizes),
-- 'customs' and 'last-round' (detail), and 'carry-on'. A throw's prizes are those won through a custom,
-- and its to_seat is who got the title that it lost.
-- 'mend-crown' has the champion (seat, dice, level) and the mistaken throw (to_seat, detail); either may be NULL.
ALTER TABLE events ADD COLUMN prizes TEXT;
ALTER TABLE events ADD COLUMN detail TEXT;
-- It is undone together with the event before it.
ALTER TABLE events ADD COLUMN follows INTEGER NOT NULL DEFAULT 0;

-- People. own_name (edited_at; 0 until renamed) and the links are entered. name, name_key and merged_into follow.

ALTER TABLE people ADD COLUMN own_name TEXT NOT NULL DEFAULT '';
-- The name without letter case or width.
ALTER TABLE people ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
-- Only an order, which unlike the keys is the same on every computer.
ALTER TABLE people ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
UPDATE people SET own_name = name, created_at = key;
DROP INDEX people_by_name;
CREATE INDEX people_by_name ON people (name_key);

CREATE TABLE person_links (
    person      TEXT NOT NULL REFERENCES people (id),
    into_person TEXT NOT NULL REFERENCES people (id),
    -- 'merge' keeps both names, 'spelling' keeps one, and so does 'match', which a merge of histories makes.
    kind        TEXT NOT NULL,
    undone      INTEGER NOT NULL DEFAULT 0,
    edited_at   INTEGER NOT NULL,
    PRIMARY KEY (person, into_person)
) STRICT, WITHOUT ROWID;
INSERT INTO person_links
SELECT alias.id, main.id, iif(alias.name = main.name, 'match', 'merge'), 0, 0
FROM people AS alias JOIN people AS main ON main.key = alias.merged_into;

-- Seats. given_name and own_person are entered (named_at); name and person follow. name_seen is what the person
-- was called then, if the given name was theirs: once they are called something else, so is the seat.

ALTER TABLE seats ADD COLUMN given_name TEXT;
ALTER TABLE seats ADD COLUMN own_person INTEGER REFERENCES people;
ALTER TABLE seats ADD COLUMN name_seen TEXT;
ALTER TABLE seats ADD COLUMN named_at INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET given_name = name, own_person = (
    SELECT key FROM people WHERE name = seats.name AND seats.person IN (key, merged_into) ORDER BY merged_into NOT NULL, key
);
UPDATE seats SET name_seen = iif(own_person IS NULL, NULL, name), own_person = coalesce(own_person, person);
CREATE INDEX seats_by_own_person ON seats (own_person);

ALTER TABLE card_seats ADD COLUMN given_name TEXT;
ALTER TABLE card_seats ADD COLUMN own_person INTEGER REFERENCES people;
ALTER TABLE card_seats ADD COLUMN name_seen TEXT;
ALTER TABLE card_seats ADD COLUMN named_at INTEGER NOT NULL DEFAULT 0;
UPDATE card_seats SET given_name = name, own_person = (
    SELECT key FROM people WHERE name = card_seats.name AND card_seats.person IN (key, merged_into) ORDER BY merged_into NOT NULL, key
);
UPDATE card_seats SET name_seen = iif(own_person IS NULL, NULL, name), own_person = coalesce(own_person, person);
CREATE INDEX card_seats_by_own_person ON card_seats (own_person);

-- Copies of a game. deleted_at (bin_edited_at) and chosen_at are entered. binned_at, set_aside (another copy
-- counts), rivals (how many other copies there are) and a game's banquet follow.

ALTER TABLE games ADD COLUMN deleted_at INTEGER;
ALTER TABLE games ADD COLUMN bin_edited_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN chosen_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rivals INTEGER NOT NULL DEFAULT 0;

ALTER TABLE card_games ADD COLUMN deleted_at INTEGER;
ALTER TABLE card_games ADD COLUMN bin_edited_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE card_games ADD COLUMN chosen_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE card_games ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE card_games ADD COLUMN rivals INTEGER NOT NULL DEFAULT 0;
UPDATE games SET deleted_at = binned_at, bin_edited_at = binned_at WHERE binned_at NOT NULL AND banquet IS NULL;
UPDATE card_games SET deleted_at = binned_at, bin_edited_at = binned_at WHERE binned_at NOT NULL;

ALTER TABLE games ADD COLUMN dated_at INTEGER NOT NULL DEFAULT 0;
-- Only the year is known, and played_on is its festival.
ALTER TABLE games ADD COLUMN year_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN dice_chosen_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN dice_chosen_at INTEGER NOT NULL DEFAULT 0;

-- The banquet that the game was seated for, whether or not it counts there.
ALTER TABLE games ADD COLUMN home_banquet INTEGER REFERENCES banquets;
-- What all games of one draw of a final share.
ALTER TABLE games ADD COLUMN draw TEXT;
-- The edited_at of the seating that it was started from.
ALTER TABLE games ADD COLUMN seated_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_place ON games (home_banquet, stage, table_number) WHERE home_banquet NOT NULL;
UPDATE games
SET home_banquet = banquet, chosen_at = 1, seated_at = (SELECT edited_at FROM banquets WHERE key = banquet),
    draw = (SELECT id FROM games AS heat WHERE (banquet, stage, table_number) = (games.banquet, 2, 0) AND games.stage >= 2)
WHERE banquet NOT NULL;
-- A copy's id is the first game's, '~' and a suffix.
UPDATE games AS copy
SET home_banquet = first.banquet, stage = first.stage, table_number = first.table_number, draw = first.draw,
    seated_at = first.seated_at
FROM games AS first
WHERE copy.banquet IS NULL AND first.banquet NOT NULL AND first.id = substr(copy.id, 1, instr(copy.id, '~') - 1);
UPDATE games SET set_aside = copies.place > 1, rivals = copies.count - 1
FROM (
    SELECT key, count(*) OVER same AS count, row_number() OVER (same ORDER BY chosen_at DESC, typed_at DESC, revision DESC, id) AS place
    FROM games WHERE deleted_at IS NULL
    WINDOW same AS (PARTITION BY substr(id, 1, instr(id || '~', '~') - 1))
) AS copies
WHERE copies.key = games.key AND copies.count > 1;
UPDATE card_games SET set_aside = copies.place > 1, rivals = copies.count - 1
FROM (
    SELECT key, count(*) OVER same AS count, row_number() OVER (same ORDER BY revision DESC, id) AS place
    FROM card_games WHERE deleted_at IS NULL
    WINDOW same AS (PARTITION BY substr(id, 1, instr(id || '~', '~') - 1))
) AS copies
WHERE copies.key = card_games.key AND copies.count > 1;

ALTER TABLE banquets ADD COLUMN bin_edited_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE banquets ADD COLUMN started INTEGER NOT NULL DEFAULT 0;
-- Only an order, as for people.
ALTER TABLE banquets ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
UPDATE banquets
SET bin_edited_at = coalesce(binned_at, 0), created_at = key,
    started = EXISTS (SELECT 1 FROM games WHERE banquet = banquets.key);

-- The known person that a guest was picked as.
ALTER TABLE guests ADD COLUMN person_id TEXT REFERENCES people (id);

-- The album. A subject is a banquet's id, or the id that a game's copies share.

CREATE TABLE album_notes (
    subject   TEXT PRIMARY KEY,
    -- Empty once cleared.
    note      TEXT NOT NULL,
    edited_at INTEGER NOT NULL
) STRICT;

CREATE TABLE album_photos (
    subject   TEXT NOT NULL,
    -- The SHA-1 of its bytes, which are kept outside the history.
    photo     TEXT NOT NULL,
    added_at  INTEGER NOT NULL,
    -- When it was made the cover.
    chosen_at INTEGER NOT NULL DEFAULT 0,
    removed   INTEGER NOT NULL DEFAULT 0,
    edited_at INTEGER NOT NULL,
    PRIMARY KEY (subject, photo)
) STRICT, WITHOUT ROWID;

-- Filled only in a backup that leaves the data folder.
CREATE TABLE embedded_photos (
    photo TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;
