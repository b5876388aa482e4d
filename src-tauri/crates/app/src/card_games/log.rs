//! A card game's append-only log, and the only code that writes to one.

use bobing_twenty_four::Strength;
use rusqlite::Connection;
use serde::{Serialize, de::DeserializeOwned};
use uuid::Uuid;

use super::{CardGame, CardKind, list::remember};
use crate::{
    Change, Error, Result,
    edge::clock,
    people,
    play::GameAt,
    store::{Writer, columns},
    text,
};

/// Someone to be seated.
#[derive(Clone, Default)]
pub(crate) struct Entrant {
    name: String,
    person_id: Option<String>,
    computer: Option<Strength>,
}

impl Entrant {
    pub(crate) fn humans(names: &[String], people: Option<&[Option<String>]>) -> Vec<Self> {
        let person = |seat: usize| people.and_then(|people| people.get(seat)).cloned().flatten();
        names
            .iter()
            .enumerate()
            .map(|(seat, name)| Self { name: name.clone(), person_id: person(seat), computer: None })
            .collect()
    }

    pub(crate) fn computer(strength: Strength) -> Self {
        Self { computer: Some(strength), ..Self::default() }
    }
}

impl CardGame {
    /// Seats a game, which becomes the one that the window reopens.
    pub(crate) fn insert(db: &Connection, kind: CardKind, setup: impl Serialize, seats: &[Entrant]) -> Result<Self> {
        let names = seats.iter().map(|seat| text::name(&seat.name)).collect::<Result<Vec<_>>>()?;
        let persons =
            people::identify(db, &names, &seats.iter().map(|seat| seat.person_id.clone()).collect::<Vec<_>>())?;
        let id = Uuid::new_v4().to_string();
        columns::run(
            db,
            "INSERT INTO card_games (id, kind, setup, played_on, started_at) VALUES (?, ?, ?, ?, ?)",
            (&id, columns::word_for(kind), columns::json_for(setup), clock::today().to_string(), clock::now_ms()),
        )?;
        let key = db.last_insert_rowid();
        for (seat, entrant) in seats.iter().enumerate() {
            columns::run(
                db,
                "INSERT INTO card_seats (game, seat, name, person, computer) VALUES (?, ?, ?, ?, ?)",
                (key, seat as i64, &names[seat], persons[seat], entrant.computer.map(columns::word_for)),
            )?;
        }
        remember(db, key)?;
        Self::load(db, &id, None)
    }

    /// The game, if it can be played on and is as the caller saw it.
    pub(crate) fn load_at(db: &Connection, at: &GameAt, kind: CardKind) -> Result<Self> {
        match Self::load(db, &at.game_id, Some(kind))? {
            Self { in_bin: true, .. } => Err(Error::GameInBin),

            game => at.check(game.revision).map(|()| game),
        }
    }

    pub(crate) fn setup<T: DeserializeOwned>(&self, db: &Connection) -> Result<T> {
        let setup = columns::first(db, "SELECT setup FROM card_games WHERE key = ?", [self.key], columns::json)?;
        setup.ok_or_else(|| Error::damaged("a card game is missing"))
    }

    pub(crate) fn actions<T: DeserializeOwned>(&self, db: &Connection) -> Result<Vec<T>> {
        columns::all(db, "SELECT action FROM card_events WHERE game = ? ORDER BY revision", [self.key], columns::json)
    }

    /// Appends an action, and rewrites the result rows with what it led to.
    pub(crate) fn append(
        &mut self,
        db: &mut Writer,
        action: impl Serialize,
        scores: &[i64],
        finished: bool,
    ) -> Result<()> {
        (self.revision, self.finished) = (self.revision + 1, finished);
        let event = (self.key, self.revision, clock::now_ms(), columns::json_for(action));
        columns::run(db, "INSERT INTO card_events VALUES (?, ?, ?, ?)", event)?;
        columns::run(
            db,
            "UPDATE card_games SET revision = ?, finished = ? WHERE key = ?",
            (self.revision, finished, self.key),
        )?;
        for ((seat, player), &score) in (0..).zip(&mut self.players).zip(scores) {
            player.score = score;
            columns::run(db, "UPDATE card_seats SET score = ? WHERE game = ? AND seat = ?", (score, self.key, seat))?;
        }
        db.change = Some(Change::of_game(&self.id, self.revision));
        Ok(())
    }
}
