//! A row of the append-only log.

use bobing_rules::{Action, Award, Outcome, Reward, Throw};
use rusqlite::{Connection, Row, named_params};
use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Result, calendar, store::columns};

/// How a throw came to be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ThrowKind {
    Virtual,
    Real,
    /// Real dice that won nothing; the faces were not noted.
    Blank,
    /// Real dice, one of which left the bowl.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) at: i64,
    pub(crate) action: Action,
    /// Whether the app drew the dice.
    pub(crate) drawn: bool,
}

impl Event {
    pub(crate) fn now(action: Action, drawn: bool) -> Self {
        Self { at: calendar::now_ms(), action, drawn }
    }

    pub(crate) fn throw_kind(&self, throw: Throw) -> ThrowKind {
        match throw {
            Throw::Dice(_) if self.drawn => ThrowKind::Virtual,
            Throw::Dice(_) => ThrowKind::Real,
            Throw::Blank => ThrowKind::Blank,
            Throw::Void => ThrowKind::Void,
        }
    }

    pub(crate) fn load_all(db: &Connection, game: i64) -> Result<Vec<Self>> {
        columns::all(db, "SELECT * FROM events WHERE game = ? ORDER BY revision", [game], Self::from_row)
    }

    pub(crate) fn insert(&self, db: &Connection, game: i64, revision: u32) -> Result<()> {
        let (kind, outcome) = match self.action {
            Action::Throw(outcome) => {
                let kind = match self.throw_kind(outcome.throw) {
                    ThrowKind::Virtual => "virtual",
                    ThrowKind::Real => "real",
                    ThrowKind::Blank => "blank",
                    ThrowKind::Void => "void",
                };
                (kind, Some(outcome))
            }
            Action::Stop => ("stop", None),
            Action::Undo => ("undo", None),
        };
        let values = named_params! {
            ":game": game,
            ":revision": revision,
            ":at": self.at,
            ":kind": kind,
            ":seat": outcome.map(|outcome| columns::seat_number(outcome.seat)),
            ":dice": outcome.and_then(|outcome| outcome.throw.dice()).map(|dice| dice.to_string()),
            ":level": outcome.and_then(|outcome| outcome.level).map(|level| level.0),
            ":tier": outcome.and_then(|outcome| outcome.award.reward()).map(Reward::key),
            ":award": outcome.map(|outcome| outcome.award.key()),
        };
        columns::run(db, include_str!("sql/insert_event.sql"), values).map(drop)
    }

    fn from_row(row: &Row) -> Result<Self> {
        let kind: String = row.get("kind")?;
        let action = match kind.as_str() {
            "virtual" | "real" => thrown(row, Throw::Dice(columns::parsed(row, "dice")?))?,
            "blank" => thrown(row, Throw::Blank)?,
            "void" => thrown(row, Throw::Void)?,
            "stop" => Action::Stop,
            "undo" => Action::Undo,
            _ => return Err(Error::damaged(format!("unknown event {kind}"))),
        };
        Ok(Self { at: row.get("at")?, action, drawn: kind == "virtual" })
    }
}

fn thrown(row: &Row, throw: Throw) -> Result<Action> {
    let (award, tier): (String, Option<String>) = (row.get("award")?, row.get("tier")?);
    let (seat, award) = columns::seat(row, "seat")?
        .zip(Award::from_keys(&award, tier.as_deref()))
        .ok_or_else(|| Error::damaged("a throw lacks its seat or award"))?;
    Ok(Action::Throw(Outcome { seat, throw, level: columns::level(row, "level")?, award }))
}
