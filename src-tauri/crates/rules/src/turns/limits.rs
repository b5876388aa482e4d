//! What cuts into play for prizes: turns that are skipped, and a last round.

use super::{Phase, Result, Turns};
use crate::{Ending, RuleError, Seat, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Limits {
    skipping: Vec<Seat>,
    /// The ending's own last round, whatever the host has called since.
    agreed_round: Option<u32>,
    last_round: Option<u32>,
    /// Once the last round is played: who would have thrown next.
    waiting: Option<Seat>,
}

impl Limits {
    pub(super) fn new(terms: Terms) -> Self {
        let agreed_round = terms.laps().filter(|_| terms.ending() == Ending::Rounds);
        Self { skipping: Vec::new(), agreed_round, last_round: agreed_round, waiting: None }
    }
}

impl Turns {
    pub(crate) fn skipping(&self) -> &[Seat] {
        &self.limits.skipping
    }

    pub(crate) fn skip_next_turn_of(&mut self, seat: Seat) {
        if self.plays_for_prizes() {
            self.limits.skipping.push(seat);
        }
    }

    pub(crate) fn forgive_skips(&mut self) {
        self.limits.skipping.clear();
    }

    pub(crate) fn last_round(&self) -> Option<u32> {
        self.limits.last_round.filter(|_| self.phase == Phase::Prizes)
    }

    pub(crate) fn call_last_round(&mut self, round: u32) -> Result<()> {
        let present = self.round(true);
        match self.phase {
            phase if !phase.is_open_ended() => return Err(RuleError::AlreadyLastRound),
            _ if round < present => return Err(RuleError::RoundIsPast { present }),
            Phase::Prizes => self.limits.last_round = Some(round),
            _ => self.laps_left = Some(1),
        }
        Ok(())
    }

    pub(crate) fn is_out_of_rounds(&self) -> bool {
        self.limits.waiting.is_some()
    }

    /// Whether the host has called a last round that is still to be played.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.plays_for_prizes() && self.limits.last_round.is_some_and(|last| Some(last) != self.limits.agreed_round)
    }

    /// Play goes on to the ending's own last round or, if that is past, to the last prize.
    pub(crate) fn lift_last_round(&mut self) {
        self.turn = self.turn.or(self.limits.waiting.take());
        self.limits.last_round = self.limits.agreed_round.filter(|&agreed| agreed >= self.round(true));
    }

    /// Passes over those who skip, and ends play after the last round.
    #[inline(always)]
    pub(crate) fn keep_limits(&mut self) {
        if self.limits.last_round.is_some() || !self.limits.skipping.is_empty() {
            self.find_next_thrower();
        }
    }

    fn find_next_thrower(&mut self) {
        while self.plays_for_prizes() {
            if self.limits.last_round.is_some_and(|last| self.round(true) > last) {
                self.limits.waiting = self.turn.take();
            } else if let Some(place) = self.limits.skipping.iter().position(|&seat| Some(seat) == self.turn) {
                self.limits.skipping.remove(place);
                // A skipped turn is part of its round.
                self.pass_round();
            } else {
                return;
            }
        }
    }
}
