//! A card game as the yearbook sees it, read from its result rows alone.

use bobing_twenty_four::Strength;
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Result, play::GameAt, store::columns};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CardKind {
    Doudizhu,
    TwentyFour,
}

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
    pub computer: Option<Strength>,
    pub score: i64,
}

impl CardGame {
    /// Names this game as it is now, for the next move.
    pub fn at(&self) -> GameAt {
        GameAt { game_id: self.id.clone(), revision: self.revision }
    }

    /// Finds a game of any kind, or only of the one given.
    pub(crate) fn load(db: &Connection, id: &str, kind: Option<CardKind>) -> Result<Self> {
        let game = columns::first(db, "SELECT * FROM card_games WHERE id = ?", [id], |row| Self::from_row(db, row))?;
        game.filter(|game| kind.is_none_or(|kind| kind == game.kind))
            .ok_or_else(|| Error::UnknownGame { id: id.to_owned() })
    }

    pub(super) fn from_row(db: &Connection, row: &Row) -> Result<Self> {
        let key = row.get("key")?;
        let sql = "SELECT card_seats.*, people.id AS person_id FROM card_seats LEFT JOIN people ON people.key = person
                   WHERE game = ? ORDER BY seat";
        Ok(Self {
            id: row.get("id")?,
            kind: columns::word(row, "kind")?,
            revision: row.get("revision")?,
            played_on: row.get("played_on")?,
            finished: row.get("finished")?,
            in_bin: row.get::<_, Option<i64>>("binned_at")?.is_some(),
            players: columns::all(db, sql, [key], CardPlayer::from_row)?,
            key,
        })
    }
}

impl CardPlayer {
    fn from_row(row: &Row) -> Result<Self> {
        let (name, seat): (Option<String>, u16) = (row.get("name")?, row.get("seat")?);
        let is_computer = row.get::<_, Option<String>>("computer")?.is_some();
        Ok(Self {
            unnamed: name.is_none(),
            name: name.unwrap_or_else(|| format!("Player {}", seat + 1)),
            person_id: row.get("person_id")?,
            computer: is_computer.then(|| columns::word(row, "computer")).transpose()?,
            score: row.get("score")?,
        })
    }
}
