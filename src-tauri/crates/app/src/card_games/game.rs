//! A card game as the yearbook sees it, read from its result rows alone.

use rusqlite::{Connection, Row};
use serde::Serialize;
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
        Ok(Self {
            id: row.get("id")?,
            kind: columns::word(row, "kind")?,
            revision: row.get("revision")?,
            played_on: row.get("played_on")?,
            finished: row.get("finished")?,
            in_bin: row.get::<_, Option<i64>>("binned_at")?.is_some(),
            set_aside: row.get("set_aside")?,
            rivals: row.get("rivals")?,
            players: games::read_seats(db, Family::Cards, key, CardPlayer::from_row)?,
            key,
        })
    }
}

impl CardPlayer {
    fn from_row(Occupant { name, unnamed, person_id }: Occupant, row: &Row) -> Result<Self> {
        let is_computer = row.get::<_, Option<String>>("computer")?.is_some();
        Ok(Self {
            name,
            unnamed,
            person_id,
            computer: is_computer.then(|| columns::word(row, "computer")).transpose()?,
            score: row.get("score")?,
        })
    }
}
