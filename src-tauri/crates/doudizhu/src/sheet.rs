//! The state machine. What it takes is decided in `judge`.

use serde::Serialize;
use ts_rs::TS;

use crate::{Action, DoudizhuError, Entry, Factor, Hand, Result, SEATS, Scored, Settings, hand::next};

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
    /// The factors of `scored`, as people tell them.
    pub breakdown: Vec<Factor>,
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
        match action {
            Action::Undo if self.can_undo => Err(DoudizhuError::NoStepToUndo),
            Action::Undo => Err(DoudizhuError::ActionNotOpen),
            _ => self.judge(action).map(|entry| self.enter(&entry)),
        }
    }

    /// An entry that names no seat at this table, or no hand in play, is passed over.
    pub(crate) fn enter(&mut self, Entry { action, scored }: &Entry) {
        let stage = match (action.seat(), &mut self.hand) {
            (None, _) => self.keeper_acts(action),
            (Some(..SEATS), Some(hand)) => hand.player_acts(self.stage, action),
            (Some(_), _) => self.stage,
        };
        if let Some(hand) = self.hand.take_if(|_| stage == Stage::Idle) {
            let scored = scored.clone().or_else(|| hand.scored());
            let breakdown = scored.as_ref().map(|scored| hand.breakdown(scored)).unwrap_or_default();
            self.records.push(Record { scored, hand, breakdown, stand_ins: self.stand_ins });
        }
        self.stage = stage;
        self.can_undo |= !matches!(action, Action::OpenHistory | Action::CloseHistory);
    }

    /// Returns the stage that follows.
    fn keeper_acts(&mut self, action: &Action) -> Stage {
        match (action, &mut self.hand) {
            (&Action::Configure { settings }, _) => self.settings = settings.tidied(),
            (&Action::StandIn { seat: seat @ ..SEATS, on }, _) => self.stand_ins[seat] = on,
            (&Action::Deal { first }, hand) if first < SEATS => {
                *hand = Some(Hand::new(self.settings, first));
                return Stage::Bidding;
            }
            (&Action::Quick { hand: quick }, hand) if quick.landlord < SEATS => {
                *hand = Some(Hand::quick(self.settings, quick));
                return Stage::HandOver;
            }
            (&Action::Void { first }, hand) if first < SEATS => {
                *hand = Some(Hand::void(self.settings, first));
                return Stage::Idle;
            }
            (&Action::Finish { tally }, Some(hand)) => {
                hand.finish(tally);
                return Stage::HandOver;
            }
            (Action::Restart, hand) => {
                *hand = None;
                return Stage::Idle;
            }
            (Action::Settle, Some(_)) => return Stage::Settling,
            (Action::CancelSettling, Some(_)) => return Stage::HandOver,
            (Action::Book | Action::CloseHistory, _) => return Stage::Idle,
            (Action::OpenHistory, _) => return Stage::History,
            (Action::ClearHistory, _) => self.records.clear(),
            _ => {}
        }
        self.stage
    }
}

impl Hand {
    /// Returns the stage that follows.
    pub(crate) fn player_acts(&mut self, stage: Stage, action: &Action) -> Stage {
        match (stage, action) {
            (_, &Action::Bid { seat, points }) => return self.speak(seat, Some(points)),
            (Stage::Bidding, &Action::Pass { seat }) => return self.speak(seat, None),
            (_, &Action::Rob { seat }) => return self.answer_robbing(seat, true),
            (Stage::Robbing, &Action::Pass { seat }) => return self.answer_robbing(seat, false),
            (_, &Action::Pass { seat }) => self.pass(seat),
            (_, &Action::Double { seat }) => self.double(seat),
            (_, &Action::SetWild { rank, .. }) => self.wild = Some(rank),
            (_, Action::Play { seat, cards, reading }) => {
                self.play(*seat, cards, reading.unwrap_or_else(|| self.likeliest_reading(cards)));
            }
            _ => {}
        }
        if self.tally.is_some() { Stage::HandOver } else { Stage::Playing }
    }
}
