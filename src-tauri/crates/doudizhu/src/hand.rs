//! One hand: the contest for landlord, and what it is worth.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Combination, Factor, Facts, QuickHand, Rank, Robbing, SEATS, Scored, Settings, Side, Spring, Stage, Tally,
    score::{BOMBS, HARD_BOMBS, ROCKET, ROCKET_SPRING, SPRING},
};

/// Something that a player said or did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "DoudizhuCall")]
#[non_exhaustive]
pub struct Call {
    pub seat: usize,
    #[serde(flatten)]
    pub said: Said,
    /// A play that competition rules forbid, and many tables allow.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub casual: bool,
}

impl Call {
    pub(crate) fn new(seat: usize, said: Said) -> Self {
        Self { seat, said, casual: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "said", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Said {
    Bid { points: u8 },
    NoBid,
    Rob,
    NoRob,
    Double,
    Play { cards: Vec<Rank>, combination: Combination },
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DoudizhuHand")]
#[non_exhaustive]
pub struct Hand {
    pub settings: Settings,
    /// The evidence, oldest first.
    pub calls: Vec<Call>,
    /// `None` once the hand is over.
    pub turn: Option<usize>,
    /// Until play begins, whoever would be the landlord if nobody spoke again.
    pub landlord: Option<usize>,
    pub bid: u8,
    pub robs: u8,
    pub doubled: [bool; SEATS],
    pub wild: Option<Rank>,
    /// `None` until the hand is over.
    pub tally: Option<Tally>,
    #[serde(skip)]
    top_bidder: usize,
}

pub(crate) fn next(seat: usize) -> usize {
    (seat + 1) % SEATS
}

impl Hand {
    pub(crate) fn new(settings: Settings, first: usize) -> Self {
        let (calls, turn, doubled) = (Vec::new(), Some(first), [false; SEATS]);
        Self {
            settings,
            calls,
            turn,
            landlord: None,
            bid: 0,
            robs: 0,
            doubled,
            wild: None,
            tally: None,
            top_bidder: first,
        }
    }

    pub(crate) fn quick(settings: Settings, QuickHand { landlord, bid, robs, doubled, tally }: QuickHand) -> Self {
        let mut hand = Self { landlord: Some(landlord), bid, robs, doubled, ..Self::new(settings, landlord) };
        hand.finish(tally);
        hand
    }

    /// The same as if each pass had been entered.
    pub(crate) fn void(settings: Settings, first: usize) -> Self {
        let mut hand = Self::new(settings, first);
        while let Some(seat) = hand.turn {
            hand.speak(seat, None);
        }
        hand
    }

    /// A bid, or a pass for `None`. Returns the stage that follows; idle means that the hand is void.
    pub(crate) fn speak(&mut self, seat: usize, points: Option<u8>) -> Stage {
        self.calls.push(Call::new(seat, points.map_or(Said::NoBid, |points| Said::Bid { points })));
        if let Some(points) = points {
            (self.bid, self.landlord, self.top_bidder) = (points, Some(seat), seat);
        }
        let (stage, turn) = match self.landlord {
            _ if self.bid < 3 && self.calls.len() < SEATS => (Stage::Bidding, Some(next(seat))),
            None => (Stage::Idle, None),
            Some(landlord) if self.settings.robbing == Robbing::Off => (Stage::Playing, Some(landlord)),
            Some(landlord) => (Stage::Robbing, Some(next(landlord))),
        };
        self.turn = turn;
        stage
    }

    pub(crate) fn answer_robbing(&mut self, seat: usize, robs: bool) -> Stage {
        self.calls.push(Call::new(seat, if robs { Said::Rob } else { Said::NoRob }));
        if robs {
            (self.robs, self.landlord) = (self.robs.saturating_add(1), Some(seat));
        }
        let is_decided = seat == self.top_bidder
            || robs && self.settings.robbing == Robbing::First
            || next(seat) == self.top_bidder && self.robs == 0;
        self.turn = if is_decided { self.landlord } else { Some(next(seat)) };
        if is_decided { Stage::Playing } else { Stage::Robbing }
    }

    pub(crate) fn double(&mut self, seat: usize) {
        self.calls.push(Call::new(seat, Said::Double));
        self.doubled[seat] = true;
    }

    pub(crate) fn finish(&mut self, tally: Tally) {
        (self.tally, self.turn) = (Some(tally), None);
    }

    /// With its scores by seat. Until the hand is over, what a plain win by the landlord would bring.
    pub fn scored(&self) -> Option<Scored> {
        let scored = match self.tally {
            Some(tally) => self.facts(tally).reckon(self.facts(tally).spring()),
            None => self.facts(self.tally_so_far(Side::Landlord)).reckon(Spring::None),
        };
        let mut scored = scored.ok()?;
        scored.scores.rotate_right(self.landlord?);
        for factor in scored.factors.iter_mut().filter(|factor| factor.reason == SPRING) {
            factor.reason = if self.tally?.rocket { ROCKET_SPRING } else { SPRING };
        }
        Some(scored)
    }

    /// The factors of this hand's score, with the rocket apart from the bombs among which it counts.
    pub fn breakdown(&self, scored: &Scored) -> Vec<Factor> {
        let has_rocket = self.tally.unwrap_or_else(|| self.tally_so_far(Side::Landlord)).rocket;
        let (among, pays) = if self.settings.hard_bombs { (HARD_BOMBS, 4) } else { (BOMBS, 2) };
        let mut factors = Vec::new();
        for &factor in &scored.factors {
            if has_rocket && factor.reason == among {
                let others = Factor { count: factor.count.saturating_sub(1), times: factor.times / pays, ..factor };
                factors.extend((others.count > 0).then_some(others));
                factors.push(Factor { reason: ROCKET, count: 1, times: pays });
            } else {
                factors.push(factor);
            }
        }
        factors
    }

    pub(crate) fn facts(&self, tally: Tally) -> Facts {
        let Settings { base, wild, cap, hard_bombs: rocket_is_hard, .. } = self.settings;
        let (mut doubled, mut plays) = (self.doubled, tally.plays.map(u32::from));
        doubled.rotate_left(self.landlord.unwrap_or(0));
        plays.rotate_left(self.landlord.unwrap_or(0));
        let bombs = u32::from(tally.bombs) + u32::from(tally.rocket && !rocket_is_hard);
        let hard_bombs = u32::from(tally.hard_bombs) + u32::from(tally.rocket && rocket_is_hard);
        let (bid, robs) = (self.bid.into(), self.robs.into());
        Facts { base, wild, cap, bid, robs, bombs, hard_bombs, doubled, plays, winner: tally.winner }
    }
}
