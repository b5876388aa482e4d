//! A card game as the yearbook sees it, read from its result rows alone.

use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::kind::{CardKind, Computer};
use crate::{
    Error, Result,
    games::{self, GameAt, Occupant},
    store::{Family, columns, sql},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CardGame {
    pub id: String,
    pub kind: CardKind,
    pub revision: u32,
    pub played_on: String,
    /// A Dou Dizhu sheet can always take another hand, and counts as finished between hands.
    pub finished: bool,
    pub in_bin: bool,
    /// Another copy of this game, from another computer, counts in its stead.
    pub set_aside: bool,
    /// How many other copies there are.
    pub rivals: u32,
    pub players: Vec<CardPlayer>,
    #[serde(skip)]
    pub(crate) key: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CardPlayer {
    pub name: String,
    /// No name was given, so `name` is a numbered default that a screen may translate.
    pub unnamed: bool,
    pub person_id: Option<String>,
    pub computer: Option<Computer>,
    pub score: i64,
    /// Their place in the list at set-up, from 1, which a default name keeps wherever its seat is drawn.
    pub number: usize,
}

/// The part of a stored set-up that says how the seats were drawn. Without it, they are numbered as they sit.
#[derive(Serialize, Deserialize)]
pub(crate) struct Numbering {
    /// By seat.
    #[serde(default)]
    pub(crate) numbers: Vec<usize>,
}

impl CardGame {
    /// Names this game as it is now, for the next move.
    pub fn at(&self) -> GameAt {
        GameAt { game_id: self.id.clone(), revision: self.revision }
    }

    pub(crate) fn find(db: &Connection, id: &str, kind: CardKind) -> Result<Self> {
        let game = Self::load(db, games::key_of(db, Family::Cards, id)?)?;
        if game.kind == kind { Ok(game) } else { Err(Error::UnknownGame { id: id.to_owned() }) }
    }

    pub(crate) fn load(db: &Connection, key: i64) -> Result<Self> {
        sql!("game").one(db, [key], |row| Self::from_row(db, row))
    }

    pub(crate) fn keep_from_guests(&mut self) {
        self.players.iter_mut().for_each(|player| player.person_id = None);
    }

    pub(super) fn from_row(db: &Connection, row: &Row) -> Result<Self> {
        let key = row.get("key")?;
        // A set-up that cannot be read stops its game from opening, and not the yearbook.
        let numbering = serde_json::from_str::<Numbering>(&row.get::<_, String>("setup")?);
        let numbers = numbering.map(|own| own.numbers).unwrap_or_default();
        Ok(Self {
            id: row.get("id")?,
            kind: columns::word(row, "kind")?,
            revision: row.get("revision")?,
            played_on: row.get("played_on")?,
            finished: row.get("finished")?,
            in_bin: row.get::<_, Option<i64>>("binned_at")?.is_some(),
            set_aside: row.get("set_aside")?,
            rivals: row.get("rivals")?,
            players: games::read_seats(db, Family::Cards, key, |occupant, row| {
                CardPlayer::from_row(occupant, row, &numbers)
            })?,
            key,
        })
    }
}

impl CardPlayer {
    fn from_row(Occupant { name, unnamed, person_id }: Occupant, row: &Row, numbers: &[usize]) -> Result<Self> {
        let is_computer = row.get::<_, Option<String>>("computer")?.is_some();
        let seat = usize::from(row.get::<_, u16>("seat")?);
        let number = numbers.get(seat).copied().unwrap_or(seat + 1);
        Ok(Self {
            name: if unnamed { format!("Player {number}") } else { name },
            number,
            unnamed,
            person_id,
            computer: is_computer.then(|| columns::word(row, "computer")).transpose()?,
            score: row.get("score")?,
        })
    }
}
