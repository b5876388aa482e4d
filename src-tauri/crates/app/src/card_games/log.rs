//! A card game's append-only log, and the only code that writes to one.

use rusqlite::Connection;
use serde::{Serialize, de::DeserializeOwned};
use uuid::Uuid;

use super::{CardGame, CardKind, kind::Computer};
use crate::{
    Change, Result,
    edge::clock,
    games::{self, GameAt},
    store::{Family, Writer, columns, sql},
};

/// Someone to be seated.
#[derive(Clone, Default)]
pub(crate) struct Entrant {
    name: String,
    person_id: Option<String>,
    computer: Option<Computer>,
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

    pub(crate) fn computer(strength: Computer) -> Self {
        Self { computer: Some(strength), ..Self::default() }
    }
}

impl CardGame {
    /// Seats a game, which becomes the one that the window reopens.
    pub(crate) fn insert(db: &Connection, kind: CardKind, setup: impl Serialize, seats: &[Entrant]) -> Result<Self> {
        let id = Uuid::new_v4().to_string();
        sql!("insert_game").run(
            db,
            (&id, columns::word_for(kind), columns::json_for(setup), clock::today().to_string(), clock::now_ms()),
        )?;
        let key = db.last_insert_rowid();
        let (names, people): (Vec<_>, Vec<_>) =
            seats.iter().map(|own| (own.name.clone(), own.person_id.clone())).unzip();
        games::seat_all(db, Family::Cards, key, &names, &people)?;
        for (seat, entrant) in (0..).zip(seats) {
            sql!("set_computer").run(db, (entrant.computer.map(columns::word_for), key, seat))?;
        }
        games::remember(db, Family::Cards, key)?;
        Self::load(db, key)
    }

    /// The game, if it can be played on and is as the caller saw it.
    pub(crate) fn find_at(db: &Connection, at: &GameAt, kind: CardKind) -> Result<Self> {
        let game = Self::find(db, &at.game_id, kind)?;
        games::refuse_if_binned(db, Family::Cards, game.key)?;
        at.check(game.revision)?;
        Ok(game)
    }

    pub(crate) fn setup<T: DeserializeOwned>(&self, db: &Connection) -> Result<T> {
        sql!("setup").one(db, [self.key], columns::json)
    }

    pub(crate) fn entries<T: DeserializeOwned>(&self, db: &Connection) -> Result<Vec<T>> {
        sql!("entries").all(db, [self.key], columns::json)
    }

    /// Appends a judged action, and rewrites the result rows with what it led to.
    pub(crate) fn append(
        &mut self,
        db: &mut Writer,
        entry: impl Serialize,
        scores: &[i64],
        finished: bool,
    ) -> Result<()> {
        (self.revision, self.finished) = (self.revision + 1, finished);
        let event = (self.key, self.revision, clock::now_ms(), columns::json_for(entry));
        sql!("insert_entry").run(db, event)?;
        sql!("save_result").run(db, (self.revision, finished, self.key))?;
        for ((seat, player), &score) in (0..).zip(&mut self.players).zip(scores) {
            player.score = score;
            sql!("save_score").run(db, (score, self.key, seat))?;
        }
        if self.set_aside {
            games::recount(db, Family::Cards, self.key)?;
        }
        db.change = Change::of_game(&self.id, self.revision);
        Ok(())
    }
}
