//! How an event is kept in the `events` table.

use bobing_rules::{
    Award, Correction, Crown, CrownChange, Dice, Fall, Level, Noted, Outcome, Presence, Prizes, Reward, Seat, Step,
    Throw, Verdict,
};
use rusqlite::{Connection, Row, named_params};
use serde::{Deserialize, Serialize};

use super::event::{Event, ThrowKind};
use crate::{
    Error, Result,
    store::{columns, sql},
};

/// The `kind` column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EventKind {
    Virtual,
    Real,
    Called,
    Blank,
    Void,
    Join,
    Playing,
    Return,
    SittingOut,
    Left,
    Give,
    TakeBack,
    Move,
    SetCrown,
    MendCrown,
    Share,
    Customs,
    LastRound,
    Stop,
    CarryOn,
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
    prizes: Option<Prizes>,
    detail: Option<String>,
}

impl Columns {
    fn of(seat: Seat) -> Self {
        Self { seat: Some(seat), ..Self::default() }
    }

    fn detail(detail: impl ToString) -> Self {
        Self { detail: Some(detail.to_string()), ..Self::default() }
    }

    fn of_throw(verdict: Verdict) -> Self {
        let Outcome { seat, throw, level, award } = verdict.outcome;
        Self {
            seat: Some(seat),
            to_seat: if let Some(Fall::LostTo(seat)) = verdict.fall { Some(seat) } else { None },
            dice: throw.dice(),
            level,
            tier: award.reward().map(Reward::key),
            award: Some(verdict.award_key()),
            prizes: Some(verdict.extra).filter(|extra| extra.total() > 0),
            detail: verdict.call.map(|call| call.to_string()),
        }
    }

    fn of_mending(mistaken: Option<(Seat, Dice)>, crown: Option<Crown>) -> Self {
        Self {
            seat: crown.map(|crown| crown.seat),
            dice: crown.map(|crown| crown.dice),
            level: crown.map(|crown| crown.level),
            to_seat: mistaken.map(|(seat, _)| seat),
            detail: mistaken.map(|(_, dice)| dice.to_string()),
            ..Self::default()
        }
    }

    fn of_correction(correction: Correction) -> (EventKind, Self) {
        match correction {
            Correction::Give { seat, tier } => (EventKind::Give, Self { tier: Some(tier.key()), ..Self::of(seat) }),
            Correction::TakeBack { seat, tier } => {
                (EventKind::TakeBack, Self { tier: Some(tier.key()), ..Self::of(seat) })
            }
            Correction::Move { from, to, tier } => {
                (EventKind::Move, Self { tier: Some(tier.key()), to_seat: Some(to), ..Self::of(from) })
            }
            Correction::SetCrown(Crown { seat, dice, level }) => {
                (EventKind::SetCrown, Self { dice: Some(dice), level: Some(level), ..Self::of(seat) })
            }
        }
    }
}

impl Event {
    pub(crate) fn load_after(db: &Connection, game: i64, revision: u32) -> Result<Vec<Self>> {
        sql!("events").all(db, (game, revision), Self::from_row)
    }

    pub(super) fn insert(&self, db: &Connection, game: i64, revision: u32) -> Result<()> {
        let (kind, row) = self.columns()?;
        let values = named_params! {
            ":game": game,
            ":revision": revision,
            ":at": self.at,
            ":follows": self.follows,
            ":kind": columns::word_for(kind),
            ":seat": row.seat.map(columns::seat_number),
            ":to_seat": row.to_seat.map(columns::seat_number),
            ":dice": row.dice.map(|dice| dice.to_string()),
            ":level": row.level.map(|level| level.0),
            ":tier": row.tier,
            ":award": row.award,
            ":prizes": row.prizes.map(columns::pool_text),
            ":detail": row.detail,
        };
        sql!("insert_event").run(db, values)
    }

    fn columns(&self) -> Result<(EventKind, Columns)> {
        Ok(match self.step {
            Step::Throw(verdict) => {
                let kind = match self.throw_kind(verdict) {
                    ThrowKind::Virtual => EventKind::Virtual,
                    ThrowKind::Real if verdict.call.is_some() => EventKind::Called,
                    ThrowKind::Real => EventKind::Real,
                    ThrowKind::Blank => EventKind::Blank,
                    ThrowKind::Void => EventKind::Void,
                };
                (kind, Columns::of_throw(verdict))
            }
            Step::Join => (EventKind::Join, Columns::default()),
            Step::Presence(seat, Presence::Playing) => (EventKind::Playing, Columns::of(seat)),
            Step::Presence(seat, Presence::SittingOut) => (EventKind::SittingOut, Columns::of(seat)),
            Step::Presence(seat, Presence::Left) => (EventKind::Left, Columns::of(seat)),
            Step::Return(seat) => (EventKind::Return, Columns::of(seat)),
            Step::Correct(correction) => Columns::of_correction(correction),
            Step::MendCrown { mistaken, crown } => (EventKind::MendCrown, Columns::of_mending(mistaken, crown)),
            Step::Share(seat, prizes) => (EventKind::Share, Columns { prizes: Some(prizes), ..Columns::of(seat) }),
            Step::Customs(customs) => (EventKind::Customs, Columns::detail(customs)),
            Step::LastRound(round) => (EventKind::LastRound, Columns::detail(round)),
            Step::Stop => (EventKind::Stop, Columns::default()),
            Step::CarryOn => (EventKind::CarryOn, Columns::default()),
            Step::Undo => (EventKind::Undo, Columns::default()),
            other => return Err(Error::unexpected(format!("{other:?} cannot be stored"))),
        })
    }

    fn from_row(row: &Row) -> Result<Self> {
        let kind: EventKind = columns::word(row, "kind")?;
        let seat = || seat_in(row, "seat");
        let tier = || columns::word(row, "tier");
        let step = match kind {
            EventKind::Virtual | EventKind::Real => read_throw(row, Throw::Dice(columns::parsed(row, "dice")?))?,
            EventKind::Called | EventKind::Blank => read_throw(row, Throw::Blank)?,
            EventKind::Void => read_throw(row, Throw::Void)?,
            EventKind::Join => Step::Join,
            EventKind::Playing => Step::Presence(seat()?, Presence::Playing),
            EventKind::Return => Step::Return(seat()?),
            EventKind::SittingOut => Step::Presence(seat()?, Presence::SittingOut),
            EventKind::Left => Step::Presence(seat()?, Presence::Left),
            EventKind::Give => Step::Correct(Correction::Give { seat: seat()?, tier: tier()? }),
            EventKind::TakeBack => Step::Correct(Correction::TakeBack { seat: seat()?, tier: tier()? }),
            EventKind::Move => {
                Step::Correct(Correction::Move { from: seat()?, to: seat_in(row, "to_seat")?, tier: tier()? })
            }
            EventKind::SetCrown => Step::Correct(Correction::SetCrown(read_crown(row)?)),
            EventKind::MendCrown => Step::MendCrown {
                mistaken: columns::seat(row, "to_seat")?.zip(columns::maybe_parsed(row, "detail")?),
                crown: columns::seat(row, "seat")?.map(|_| read_crown(row)).transpose()?,
            },
            EventKind::Share => Step::Share(seat()?, columns::pool(row, "prizes")?),
            EventKind::Customs => Step::Customs(columns::parsed(row, "detail")?),
            EventKind::LastRound => Step::LastRound(columns::parsed(row, "detail")?),
            EventKind::Stop => Step::Stop,
            EventKind::CarryOn => Step::CarryOn,
            EventKind::Undo => Step::Undo,
        };
        Ok(Self { at: row.get("at")?, step, drawn: kind == EventKind::Virtual, follows: row.get("follows")? })
    }
}

fn lacks(column: &str) -> Error {
    Error::damaged(format!("an event lacks its {column}"))
}

fn seat_in(row: &Row, column: &str) -> Result<Seat> {
    columns::seat(row, column)?.ok_or_else(|| lacks(column))
}

fn read_crown(row: &Row) -> Result<Crown> {
    let level = columns::level(row, "level")?.ok_or_else(|| lacks("level"))?;
    Ok(Crown { seat: seat_in(row, "seat")?, dice: columns::parsed(row, "dice")?, level })
}

fn read_throw(row: &Row, throw: Throw) -> Result<Step> {
    let (award, tier): (String, Option<String>) = (row.get("award")?, row.get("tier")?);
    let (award, fall) = match award.as_str() {
        "lowered-crown" => (Award::Crown(CrownChange::Below), Some(Fall::Lowered)),
        "lost-crown" => (Award::Crown(CrownChange::Below), Some(Fall::LostTo(seat_in(row, "to_seat")?))),
        plain => (Award::from_keys(plain, tier.as_deref()).ok_or_else(|| lacks("award"))?, None),
    };
    let mut verdict =
        Verdict::from(Outcome { seat: seat_in(row, "seat")?, throw, level: columns::level(row, "level")?, award });
    verdict.fall = fall;
    if let Some(Noted::Call(call)) = columns::maybe_parsed(row, "detail")? {
        verdict.call = Some(call);
    }
    if row.get::<_, Option<String>>("prizes")?.is_some() {
        verdict.extra = columns::pool(row, "prizes")?;
    }
    Ok(Step::Throw(verdict))
}
