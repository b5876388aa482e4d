//! The throws of a game as screens and other programs see them.

use bobing_rules::{Action, Correction, Crown, Dice, Game as Position, Level, Presence, Reward, Seat, Tier};
use serde::Serialize;
use ts_rs::TS;

use super::{ThrowKind, Zhuangyuan, event::Event, table::Table};
use crate::{App, Error, Result};

/// One throw and what it did.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outcome {
    /// Counted from 1, leaving out undone throws.
    pub number: u32,
    pub round: u32,
    pub seat: Seat,
    pub kind: ThrowKind,
    /// In the order thrown. `None`, as is `level`, where the faces were not noted.
    pub dice: Option<Dice>,
    pub level: Option<Level>,
    pub level_name: Option<&'static str>,
    /// One throw in this many is of its level.
    pub one_in: Option<u32>,
    /// Which of the dice made the throw what it is.
    #[ts(type = "Array<boolean>")]
    pub scoring: [bool; 6],
    pub tier: Option<Reward>,
    #[ts(type = r#""nothing" | "prize" | "sold-out" | "crowned" | "took-crown" | "improved-crown" | "below-crown""#)]
    pub award: &'static str,
    /// The title as it was before this throw.
    pub to_beat: Option<Zhuangyuan>,
}

/// Something that happened in a game and has not been undone.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "entry", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LogEntry {
    Throw(Outcome),
    Join { seat: Seat },
    Presence { seat: Seat, presence: Presence },
    Give { seat: Seat, tier: Tier },
    TakeBack { seat: Seat, tier: Tier },
    Move { seat: Seat, to: Seat, tier: Tier },
    SetCrown { seat: Seat, dice: Dice },
    Stop,
}

impl LogEntry {
    pub(crate) fn new(event: &Event, before: &Position) -> Option<Self> {
        match event.action {
            Action::Throw(outcome) => Some(Self::Throw(Outcome::new(event, outcome, before))),
            Action::Join => Some(Self::Join { seat: Seat(before.won().len()) }),
            Action::Presence(seat, presence) => Some(Self::Presence { seat, presence }),
            Action::Correct(Correction::Give { seat, tier }) => Some(Self::Give { seat, tier }),
            Action::Correct(Correction::TakeBack { seat, tier }) => Some(Self::TakeBack { seat, tier }),
            Action::Correct(Correction::Move { from, to, tier }) => Some(Self::Move { seat: from, to, tier }),
            Action::Correct(Correction::SetCrown(Crown { seat, dice, .. })) => Some(Self::SetCrown { seat, dice }),
            Action::Stop => Some(Self::Stop),
            Action::Undo => None,
        }
    }
}

impl Outcome {
    pub(crate) fn new(event: &Event, outcome: bobing_rules::Outcome, before: &Position) -> Self {
        let rules = before.terms().rules();
        let dice = outcome.throw.dice();
        Self {
            number: before.rolls() + 1,
            round: before.round(),
            seat: outcome.seat,
            kind: event.throw_kind(outcome.throw),
            dice,
            level: outcome.level,
            level_name: outcome.level.and_then(|level| rules.level_name(level)),
            one_in: rules
                .levels()
                .iter()
                .find(|row| Some(row.level) == outcome.level)
                .map(|row| (Dice::OUTCOMES + row.count / 2) / row.count),
            scoring: dice.map(|dice| rules.scoring(dice)).unwrap_or_default(),
            tier: outcome.award.reward(),
            award: outcome.award.key(),
            to_beat: Zhuangyuan::of(before),
        }
    }
}

impl App {
    /// Everything that stands in a game, oldest first.
    pub fn game_log(&self, id: &str) -> Result<Vec<LogEntry>> {
        self.map_log(id, None, |entry, _, _| entry)
    }

    /// Walks what stands in a game, or the `last` of it, with the position before and after each entry.
    pub(crate) fn map_log<T>(
        &self,
        id: &str,
        last: Option<usize>,
        each: impl Fn(LogEntry, &Position, &Position) -> T,
    ) -> Result<Vec<T>> {
        let walk = |table: &mut Table| {
            let step = |(index, before, after): (usize, _, _)| {
                Some(each(LogEntry::new(&table.events[index], before)?, before, after))
            };
            let earlier = last.map_or(0, |last| table.log.standing().count().saturating_sub(last));
            Ok(table.log.standing().skip(earlier).filter_map(step).collect())
        };
        match self.store.read(|db| self.with_table(db, id, walk)) {
            Err(Error::EnteredByHand) => Ok(Vec::new()),
            walked => walked,
        }
    }
}
