//! A row of the append-only log.

use bobing_rules::{Action, Award, Correction, Crown, Dice, Level, Outcome, Presence, Reward, Seat, Throw};
use rusqlite::{Connection, Row, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Error, Result,
    edge::clock,
    store::{columns, sql},
};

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

/// The `kind` column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EventKind {
    Virtual,
    Real,
    Blank,
    Void,
    Join,
    Playing,
    SittingOut,
    Left,
    Give,
    TakeBack,
    Move,
    SetCrown,
    Stop,
    Undo,
}

/// An event's other columns; each kind uses a few.
#[derive(Default)]
struct Columns {
    seat: Option<Seat>,
    to_seat: Option<Seat>,
    dice: Option<Dice>,
    level: Option<Level>,
    tier: Option<&'static str>,
    award: Option<&'static str>,
}

impl Event {
    pub(crate) fn now(action: Action, drawn: bool) -> Self {
        Self { at: clock::now_ms(), action, drawn }
    }

    pub(crate) fn throw_kind(&self, throw: Throw) -> ThrowKind {
        match throw {
            Throw::Dice(_) if self.drawn => ThrowKind::Virtual,
            Throw::Dice(_) => ThrowKind::Real,
            Throw::Blank => ThrowKind::Blank,
            Throw::Void => ThrowKind::Void,
        }
    }

    pub(crate) fn load_after(db: &Connection, game: i64, revision: u32) -> Result<Vec<Self>> {
        sql!("events").all(db, (game, revision), Self::from_row)
    }

    pub(crate) fn insert(&self, db: &Connection, game: i64, revision: u32) -> Result<()> {
        let row = self.columns();
        let values = named_params! {
            ":game": game,
            ":revision": revision,
            ":at": self.at,
            ":kind": columns::word_for(self.kind()),
            ":seat": row.seat.map(columns::seat_number),
            ":to_seat": row.to_seat.map(columns::seat_number),
            ":dice": row.dice.map(|dice| dice.to_string()),
            ":level": row.level.map(|level| level.0),
            ":tier": row.tier,
            ":award": row.award,
        };
        sql!("insert_event").run(db, values)
    }

    fn kind(&self) -> EventKind {
        match self.action {
            Action::Throw(outcome) => match self.throw_kind(outcome.throw) {
                ThrowKind::Virtual => EventKind::Virtual,
                ThrowKind::Real => EventKind::Real,
                ThrowKind::Blank => EventKind::Blank,
                ThrowKind::Void => EventKind::Void,
            },
            Action::Join => EventKind::Join,
            Action::Presence(_, Presence::Playing) => EventKind::Playing,
            Action::Presence(_, Presence::SittingOut) => EventKind::SittingOut,
            Action::Presence(_, Presence::Left) => EventKind::Left,
            Action::Correct(Correction::Give { .. }) => EventKind::Give,
            Action::Correct(Correction::TakeBack { .. }) => EventKind::TakeBack,
            Action::Correct(Correction::Move { .. }) => EventKind::Move,
            Action::Correct(Correction::SetCrown(_)) => EventKind::SetCrown,
            Action::Stop => EventKind::Stop,
            Action::Undo => EventKind::Undo,
        }
    }

    fn columns(&self) -> Columns {
        let of = |seat: Seat| Columns { seat: Some(seat), ..Columns::default() };
        match self.action {
            Action::Throw(Outcome { seat, throw, level, award }) => Columns {
                dice: throw.dice(),
                level,
                tier: award.reward().map(Reward::key),
                award: Some(award.key()),
                ..of(seat)
            },
            Action::Presence(seat, _) => of(seat),
            Action::Correct(Correction::Give { seat, tier } | Correction::TakeBack { seat, tier }) => {
                Columns { tier: Some(tier.key()), ..of(seat) }
            }
            Action::Correct(Correction::Move { from, to, tier }) => {
                Columns { tier: Some(tier.key()), to_seat: Some(to), ..of(from) }
            }
            Action::Correct(Correction::SetCrown(Crown { seat, dice, level })) => {
                Columns { dice: Some(dice), level: Some(level), ..of(seat) }
            }
            Action::Join | Action::Stop | Action::Undo => Columns::default(),
        }
    }

    fn from_row(row: &Row) -> Result<Self> {
        let kind: EventKind = columns::word(row, "kind")?;
        let lacks = |column: &str| Error::damaged(format!("a {} event lacks its {column}", columns::word_for(kind)));
        let seat_in = |column: &str| columns::seat(row, column)?.ok_or_else(|| lacks(column));
        let seat = || seat_in("seat");
        let tier = || columns::word(row, "tier");
        let thrown = |throw: Throw| -> Result<Action> {
            let (award, tier): (String, Option<String>) = (row.get("award")?, row.get("tier")?);
            let award = Award::from_keys(&award, tier.as_deref()).ok_or_else(|| lacks("award"))?;
            Ok(Action::Throw(Outcome { seat: seat()?, throw, level: columns::level(row, "level")?, award }))
        };
        let action = match kind {
            EventKind::Virtual | EventKind::Real => thrown(Throw::Dice(columns::parsed(row, "dice")?))?,
            EventKind::Blank => thrown(Throw::Blank)?,
            EventKind::Void => thrown(Throw::Void)?,
            EventKind::Join => Action::Join,
            EventKind::Playing => Action::Presence(seat()?, Presence::Playing),
            EventKind::SittingOut => Action::Presence(seat()?, Presence::SittingOut),
            EventKind::Left => Action::Presence(seat()?, Presence::Left),
            EventKind::Give => Action::Correct(Correction::Give { seat: seat()?, tier: tier()? }),
            EventKind::TakeBack => Action::Correct(Correction::TakeBack { seat: seat()?, tier: tier()? }),
            EventKind::Move => {
                Action::Correct(Correction::Move { from: seat()?, to: seat_in("to_seat")?, tier: tier()? })
            }
            EventKind::SetCrown => Action::Correct(Correction::SetCrown(Crown {
                seat: seat()?,
                dice: columns::parsed(row, "dice")?,
                level: columns::level(row, "level")?.ok_or_else(|| lacks("level"))?,
            })),
            EventKind::Stop => Action::Stop,
            EventKind::Undo => Action::Undo,
        };
        Ok(Self { at: row.get("at")?, action, drawn: kind == EventKind::Virtual })
    }
}
