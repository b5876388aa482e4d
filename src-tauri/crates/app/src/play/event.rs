//! A row of the append-only log.

use bobing_rules::{Action, Award, Correction, Crown, Dice, Level, Outcome, Reward, Seat, Throw};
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

/// An event's columns; each kind uses a few.
#[derive(Default)]
struct Columns {
    kind: String,
    seat: Option<Seat>,
    to_seat: Option<Seat>,
    dice: Option<Dice>,
    level: Option<Level>,
    tier: Option<&'static str>,
    award: Option<&'static str>,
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
        Self::load_after(db, game, 0)
    }

    pub(crate) fn load_after(db: &Connection, game: i64, revision: u32) -> Result<Vec<Self>> {
        columns::all(
            db,
            "SELECT * FROM events WHERE game = ? AND revision > ? ORDER BY revision",
            (game, revision),
            Self::from_row,
        )
    }

    pub(crate) fn insert(&self, db: &Connection, game: i64, revision: u32) -> Result<()> {
        let row = self.columns();
        let values = named_params! {
            ":game": game,
            ":revision": revision,
            ":at": self.at,
            ":kind": row.kind,
            ":seat": row.seat.map(columns::seat_number),
            ":to_seat": row.to_seat.map(columns::seat_number),
            ":dice": row.dice.map(|dice| dice.to_string()),
            ":level": row.level.map(|level| level.0),
            ":tier": row.tier,
            ":award": row.award,
        };
        columns::run(db, include_str!("sql/insert_event.sql"), values).map(drop)
    }

    fn columns(&self) -> Columns {
        let of = |kind: &str, seat: Option<Seat>| Columns { kind: kind.to_owned(), seat, ..Columns::default() };
        match self.action {
            Action::Throw(Outcome { seat, throw, level, award }) => Columns {
                dice: throw.dice(),
                level,
                tier: award.reward().map(Reward::key),
                award: Some(award.key()),
                ..of(&columns::word_for(self.throw_kind(throw)), Some(seat))
            },
            Action::Join => of("join", None),
            Action::Presence(seat, presence) => of(&columns::word_for(presence), Some(seat)),
            Action::Correct(Correction::Give { seat, tier }) => {
                Columns { tier: Some(tier.key()), ..of("give", Some(seat)) }
            }
            Action::Correct(Correction::TakeBack { seat, tier }) => {
                Columns { tier: Some(tier.key()), ..of("take-back", Some(seat)) }
            }
            Action::Correct(Correction::Move { from, to, tier }) => {
                Columns { tier: Some(tier.key()), to_seat: Some(to), ..of("move", Some(from)) }
            }
            Action::Correct(Correction::SetCrown(Crown { seat, dice, level })) => {
                Columns { dice: Some(dice), level: Some(level), ..of("set-crown", Some(seat)) }
            }
            Action::Stop => of("stop", None),
            Action::Undo => of("undo", None),
        }
    }

    fn from_row(row: &Row) -> Result<Self> {
        let kind: String = row.get("kind")?;
        let lacks = |column: &str| Error::damaged(format!("a {kind} event lacks its {column}"));
        let seat = |column: &str| columns::seat(row, column)?.ok_or_else(|| lacks(column));
        let tier = || columns::word(row, "tier");
        let thrown = |throw: Throw| -> Result<Action> {
            let (award, tier): (String, Option<String>) = (row.get("award")?, row.get("tier")?);
            let award = Award::from_keys(&award, tier.as_deref()).ok_or_else(|| lacks("award"))?;
            Ok(Action::Throw(Outcome { seat: seat("seat")?, throw, level: columns::level(row, "level")?, award }))
        };
        let action = match kind.as_str() {
            "virtual" | "real" => thrown(Throw::Dice(columns::parsed(row, "dice")?))?,
            "blank" => thrown(Throw::Blank)?,
            "void" => thrown(Throw::Void)?,
            "join" => Action::Join,
            "give" => Action::Correct(Correction::Give { seat: seat("seat")?, tier: tier()? }),
            "take-back" => Action::Correct(Correction::TakeBack { seat: seat("seat")?, tier: tier()? }),
            "move" => Action::Correct(Correction::Move { from: seat("seat")?, to: seat("to_seat")?, tier: tier()? }),
            "set-crown" => Action::Correct(Correction::SetCrown(Crown {
                seat: seat("seat")?,
                dice: columns::parsed(row, "dice")?,
                level: columns::level(row, "level")?.ok_or_else(|| lacks("level"))?,
            })),
            "stop" => Action::Stop,
            "undo" => Action::Undo,
            _ => Action::Presence(seat("seat")?, columns::word(row, "kind")?),
        };
        Ok(Self { at: row.get("at")?, action, drawn: kind == "virtual" })
    }
}
