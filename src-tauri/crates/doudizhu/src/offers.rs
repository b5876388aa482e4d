//! What each stage allows. The screens offer exactly this, and the sheet refuses all else.

use serde::Serialize;
use ts_rs::TS;

use crate::{Action, ActionKind, Hand, SEATS, Sheet, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "DoudizhuOffer")]
#[non_exhaustive]
pub struct Offer {
    pub kind: ActionKind,
    /// `None` for the score keeper's actions.
    pub seat: Option<usize>,
    /// Of a bid.
    pub points: Option<u8>,
    /// What that player stands to win or lose after a bid, a rob or a double.
    pub stake: Option<u64>,
    /// The stage that a pass leads to.
    pub then: Option<Stage>,
}

impl Offer {
    fn new(kind: ActionKind, seat: Option<usize>) -> Self {
        Self { kind, seat, points: None, stake: None, then: None }
    }

    pub(crate) fn covers(&self, action: &Action) -> bool {
        let points = if let Action::Bid { points, .. } = *action { Some(points) } else { None };
        (self.kind, self.seat, self.points) == (action.kind(), action.seat(), points)
    }

    /// The action itself, where it takes no further choice.
    fn call(&self) -> Option<Action> {
        let seat = self.seat?;
        match self.kind {
            ActionKind::Bid => Some(Action::Bid { seat, points: self.points? }),
            ActionKind::Rob => Some(Action::Rob { seat }),
            ActionKind::Double => Some(Action::Double { seat }),
            ActionKind::Pass => Some(Action::Pass { seat }),
            _ => None,
        }
    }
}

impl Sheet {
    /// Every action that is open now, with its effect found by trying it.
    pub fn offers(&self) -> Vec<Offer> {
        let with_effect = |offer: Offer| {
            let mut hand = self.hand.clone()?;
            let then = Some(hand.player_acts(self.stage, &offer.call()?));
            let stake = hand.scored().zip(offer.seat).map(|(scored, seat)| scored.scores[seat].unsigned_abs());
            Some(Offer { stake, then, ..offer })
        };
        self.open_actions().into_iter().map(|offer| with_effect(offer).unwrap_or(offer)).collect()
    }

    pub(crate) fn open_actions(&self) -> Vec<Offer> {
        use ActionKind::*;
        let mut keeper = match self.stage {
            Stage::Idle => vec![Deal, Quick, Configure, StandIn, OpenHistory],
            Stage::Bidding | Stage::Robbing | Stage::Playing => vec![StandIn, Restart],
            Stage::HandOver => vec![Settle, Restart],
            Stage::Settling => vec![CancelSettling, Book],
            Stage::History => vec![CloseHistory],
        };
        let is_unplayed = self.stage == Stage::Playing && !self.hand.as_ref().is_some_and(Hand::has_plays);
        keeper.extend(is_unplayed.then_some(Finish));
        keeper.extend((self.stage == Stage::History && !self.records.is_empty()).then_some(ClearHistory));
        keeper.extend(self.can_undo.then_some(Undo));
        let players = self.hand.iter().flat_map(|hand| self.players_actions(hand));
        players.chain(keeper.into_iter().map(|kind| Offer::new(kind, None))).collect()
    }

    fn players_actions(&self, hand: &Hand) -> Vec<Offer> {
        use ActionKind::*;
        let own = |kind| Offer::new(kind, hand.turn);
        match self.stage {
            Stage::Bidding => (hand.bid.saturating_add(1)..=3)
                .map(|points| Offer { points: Some(points), ..own(Bid) })
                .chain([own(Pass)])
                .collect(),
            Stage::Robbing => vec![own(Rob), own(Pass)],
            Stage::Playing => {
                let first = if hand.settings.wild && hand.wild.is_none() { SetWild } else { Play };
                let may_double = |&seat: &usize| hand.settings.doubling && !hand.doubled[seat] && !hand.has_plays();
                let doubles = (0..SEATS).filter(may_double).map(|seat| Offer::new(Double, Some(seat)));
                [own(first)].into_iter().chain(hand.to_beat().map(|_| own(Pass))).chain(doubles).collect()
            }
            _ => Vec::new(),
        }
    }
}
