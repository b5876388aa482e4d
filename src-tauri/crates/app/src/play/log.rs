//! The throws of a game as screens and other programs see them.

use bobing_rules::{
    Correction, Crown, Custom, Dice, Game as Position, Level, Phase, Presence, Prizes, Reward, Seat, Step, Throw, Tier,
    Verdict,
};
use serde::Serialize;
use ts_rs::TS;

use super::{Game, ThrowKind, Zhuangyuan, event::Event, table::Table};
use crate::{App, Result, games, store::Family};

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
    #[ts(
        type = r#""nothing" | "prize" | "sold-out" | "crowned" | "took-crown" | "improved-crown" | "below-crown" | "lowered-crown" | "lost-crown""#
    )]
    pub award: &'static str,
    /// The title as it was before this throw.
    pub to_beat: Option<Zhuangyuan>,
    /// The title after its holder lowered or lost it.
    pub passed_to: Option<Zhuangyuan>,
    /// A throw of a contest's last lap or tie-off, where the best throw wins.
    pub deciding: bool,
    /// What the referee called in place of faces.
    pub called: Option<String>,
    /// Prizes won through a custom.
    pub extra: Prizes,
    /// A void throw that also costs the next turn.
    pub costs_turn: bool,
    /// Those whose turn was skipped right after this throw.
    pub skipped: Vec<Seat>,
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
    Share { seat: Seat, prizes: Prizes },
    Customs { customs: Vec<&'static str> },
    LastRound { round: u32 },
    CarryOn,
    MendCrown { mistaken: Option<SeatThrow>, champion: Option<SeatThrow> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct SeatThrow {
    pub seat: Seat,
    pub dice: Dice,
}

impl LogEntry {
    fn new(event: &Event, before: &Position, after: &Position) -> Option<Self> {
        Some(match event.step {
            Step::Throw(verdict) => Self::Throw(Outcome::new(event, verdict, before, after)),
            Step::Join => Self::Join { seat: Seat(before.won().len()) },
            Step::Presence(seat, presence) => Self::Presence { seat, presence },
            Step::Return(seat) => Self::Presence { seat, presence: Presence::Playing },
            Step::Correct(Correction::Give { seat, tier }) => Self::Give { seat, tier },
            Step::Correct(Correction::TakeBack { seat, tier }) => Self::TakeBack { seat, tier },
            Step::Correct(Correction::Move { from, to, tier }) => Self::Move { seat: from, to, tier },
            Step::Correct(Correction::SetCrown(Crown { seat, dice, .. })) => Self::SetCrown { seat, dice },
            Step::MendCrown { mistaken, crown } => Self::MendCrown {
                mistaken: mistaken.map(|(seat, dice)| SeatThrow { seat, dice }),
                champion: crown.map(|Crown { seat, dice, .. }| SeatThrow { seat, dice }),
            },
            Step::Share(seat, prizes) => Self::Share { seat, prizes },
            Step::Customs(_) => Self::Customs { customs: after.terms().customs().names() },
            Step::LastRound(round) => Self::LastRound { round },
            Step::Stop => Self::Stop,
            Step::CarryOn => Self::CarryOn,
            _ => return None,
        })
    }
}

impl Table {
    /// The `last` entries that stand, oldest first, each with the position before and after it.
    pub(super) fn entries(&self, last: usize) -> impl Iterator<Item = (LogEntry, &Position, &Position)> {
        self.log.standing().rev().take(last).rev().filter_map(|(index, before, after)| {
            Some((LogEntry::new(&self.events[index], before, after)?, before, after))
        })
    }

    /// The throws that stand, the latest first.
    pub(crate) fn latest_throws(&self) -> impl Iterator<Item = Outcome> {
        self.log.standing().rev().filter_map(|(index, before, after)| match self.events[index].step {
            Step::Throw(verdict) => Some(Outcome::new(&self.events[index], verdict, before, after)),
            _ => None,
        })
    }
}

impl Outcome {
    fn new(event: &Event, verdict: Verdict, before: &Position, after: &Position) -> Self {
        let (outcome, rules) = (verdict.outcome, before.terms().rules());
        let is_for_prizes = after.phase() == Phase::Prizes && after.pool().total() > 0;
        let costs_turn =
            outcome.throw == Throw::Void && is_for_prizes && before.terms().customs().has(Custom::VoidSkips);
        let skipping = before.skipping().iter().copied().chain(costs_turn.then_some(outcome.seat));
        let dice = outcome.throw.dice();
        Self {
            number: before.rolls() + 1,
            round: before.round(),
            seat: outcome.seat,
            kind: event.throw_kind(verdict),
            dice,
            level: outcome.level,
            level_name: outcome.level.and_then(|level| rules.level_name(level)),
            one_in: rules
                .levels()
                .iter()
                .find(|row| Some(row.level) == outcome.level)
                .map(|row| (Dice::OUTCOMES + row.count / 2) / row.count),
            scoring: dice.map(|dice| before.terms().customs().scoring(rules, dice)).unwrap_or_default(),
            tier: outcome.award.reward(),
            award: verdict.award_key(),
            to_beat: Zhuangyuan::of(before),
            passed_to: verdict.fall.and_then(|_| Zhuangyuan::of(after)),
            deciding: before.phase().needs_faces(),
            called: verdict.call.map(|call| call.to_string()),
            extra: verdict.extra,
            costs_turn,
            skipped: skipping.filter(|seat| is_for_prizes && !after.skipping().contains(seat)).collect(),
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
        self.read_log(id, |table| {
            table.entries(last.unwrap_or(usize::MAX)).map(|(entry, before, after)| each(entry, before, after)).collect()
        })
    }

    pub(super) fn last_step(&self, id: &str) -> Result<Vec<LogEntry>> {
        if self.game(id)?.by_hand {
            return Ok(Vec::new());
        }
        self.read_log(id, |table| table.entries(table.log.undoable()).map(|(entry, ..)| entry).collect())
    }

    fn read_log<T>(&self, id: &str, read: impl FnOnce(&Table) -> Vec<T>) -> Result<Vec<T>> {
        self.store.read(|db| {
            let key = games::key_of(db, Family::Bobing, id)?;
            match Game::load(db, key)? {
                Game { typed_over: true, .. } => Ok(read(&Table::load(db, key)?)),
                Game { by_hand: true, .. } => Ok(Vec::new()),
                _ => self.with_table(db, id, |table| Ok(read(table))),
            }
        })
    }
}
