//! The state machine. An action is taken only if its stage offers it.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Action, DoudizhuError, Hand, Result, SEATS, Scored, Settings,
    hand::{checked_seat, next},
    score::MAX_SCORE,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "DoudizhuStage")]
pub enum Stage {
    #[default]
    Idle,
    Bidding,
    Robbing,
    Playing,
    HandOver,
    Settling,
    History,
}

/// A hand on the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DoudizhuRecord")]
#[non_exhaustive]
pub struct Record {
    pub hand: Hand,
    /// `None` for a void hand.
    pub scored: Option<Scored>,
    pub stand_ins: [bool; SEATS],
}

/// An evening's hands among the same three people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub(crate) stage: Stage,
    pub(crate) settings: Settings,
    pub(crate) stand_ins: [bool; SEATS],
    pub(crate) hand: Option<Hand>,
    pub(crate) records: Vec<Record>,
    pub(crate) can_undo: bool,
}

impl Sheet {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn stand_ins(&self) -> [bool; SEATS] {
        self.stand_ins
    }

    /// The hand that is not yet booked.
    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The first word goes round the table.
    pub fn next_to_open(&self) -> usize {
        let last = self.records.last().and_then(|record| record.hand.calls.first());
        last.map_or(self.records.len() % SEATS, |call| next(call.seat))
    }

    /// Takes any action but an undo, which needs the log. A refused one changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<()> {
        if !self.open_actions().iter().any(|offer| offer.covers(action)) {
            return Err(DoudizhuError::ActionNotOpen);
        }
        let mut hand = self.hand.clone();
        let stage = match hand.as_mut() {
            Some(hand) if action.seat().is_some() => self.player_acts(hand, action)?,
            _ => self.keeper_acts(&mut hand, action)?,
        };
        if let Some(hand) = hand.take_if(|_| stage == Stage::Idle) {
            self.records.push(Record { scored: hand.scored(), hand, stand_ins: self.stand_ins });
        }
        (self.stage, self.hand) = (stage, hand);
        self.can_undo |= !matches!(action, Action::OpenHistory | Action::CloseHistory);
        Ok(())
    }

    pub(crate) fn player_acts(&self, hand: &mut Hand, action: &Action) -> Result<Stage> {
        match (self.stage, action) {
            (_, &Action::Bid { seat, points }) => return Ok(hand.speak(seat, Some(points))),
            (Stage::Bidding, &Action::Pass { seat }) => return Ok(hand.speak(seat, None)),
            (_, &Action::Rob { seat }) => return Ok(hand.answer_robbing(seat, true)),
            (Stage::Robbing, &Action::Pass { seat }) => return Ok(hand.answer_robbing(seat, false)),
            (_, &Action::Pass { seat }) => hand.pass(seat),
            (_, &Action::Double { seat }) => hand.double(seat),
            (_, &Action::SetWild { rank, .. }) if rank.is_joker() => {
                return Err(DoudizhuError::BadRank { found: rank.0 });
            }
            (_, &Action::SetWild { rank, .. }) => hand.wild = Some(rank),
            (_, Action::Play { seat, cards, reading }) => hand.play(*seat, cards, *reading)?,
            _ => return Err(DoudizhuError::ActionNotOpen),
        }
        Ok(if hand.tally.is_some() { Stage::HandOver } else { Stage::Playing })
    }

    fn keeper_acts(&mut self, hand: &mut Option<Hand>, action: &Action) -> Result<Stage> {
        match *action {
            Action::Configure { settings } => self.settings = settings.checked()?,
            Action::StandIn { seat, on } => self.stand_ins[checked_seat(seat)?] = on,
            Action::Deal { first } => *hand = Some(Hand::new(self.settings, checked_seat(first)?)),
            Action::Quick { hand: quick } => *hand = Some(Hand::quick(self.settings, quick)?),
            Action::Finish { tally } => hand.as_mut().ok_or(DoudizhuError::ActionNotOpen)?.finish(tally)?,
            Action::Restart => *hand = None,
            Action::Settle => self.check_room_for(hand.as_ref().and_then(Hand::scored))?,
            Action::ClearHistory => self.records.clear(),
            Action::Undo => return Err(DoudizhuError::NoStepToUndo),
            _ => {}
        }
        Ok(match action {
            Action::Deal { .. } => Stage::Bidding,
            Action::Quick { .. } | Action::Finish { .. } | Action::CancelSettling => Stage::HandOver,
            Action::Settle => Stage::Settling,
            Action::Book | Action::Restart | Action::CloseHistory => Stage::Idle,
            Action::OpenHistory => Stage::History,
            _ => self.stage,
        })
    }

    fn check_room_for(&self, scored: Option<Scored>) -> Result<()> {
        let sums = self.standings().into_iter().zip(scored.map(|scored| scored.scores).unwrap_or_default());
        if sums.map(|(standing, score)| standing.total + score).all(|sum| sum.abs() <= MAX_SCORE) {
            Ok(())
        } else {
            Err(DoudizhuError::ScoreTooLarge)
        }
    }
}
