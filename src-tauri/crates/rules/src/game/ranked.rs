//! A game for the stage: everyone throws the same number of times, and the best throws decide the places.

use std::cmp::Reverse;

use super::{Crown, Game, Seat};
use crate::{Dice, Phase, Presence, Rank, Reward, RuleSet};

/// Those who are level for one of so many places throw again.
pub const PODIUM_PLACES: usize = 3;

/// What a ranked throw is worth: its level, then its tie-break, then the sum of its faces. A void one is lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(Option<(Rank, u8)>);

impl Mark {
    pub fn of(rules: RuleSet, dice: Option<Dice>) -> Self {
        Self(dice.map(|dice| (rules.rank(dice), dice.faces().iter().sum())))
    }
}

struct Entrant {
    seat: Seat,
    /// Best first.
    marks: Vec<Mark>,
    /// In the order thrown.
    tie_offs: Vec<Mark>,
}

impl Game {
    /// In a ranked game, the seats from best to worst so far. Of equals, the earlier seat is first.
    pub fn ranking(&self) -> Option<Vec<Seat>> {
        self.is_ranked().then(|| self.entrants().iter().map(|entrant| entrant.seat).collect())
    }

    /// A seat's throws in a ranked game: the best first, and any that broke a tie last. A void one is `None`.
    pub fn ranked_throws(&self, seat: Seat) -> Vec<Option<Dice>> {
        let mut throws = self.ranked.get(seat.0).cloned().unwrap_or_default();
        let counted = throws.len().min(self.throws_each());
        throws[..counted].sort_by_key(|&dice| Reverse(Mark::of(self.terms.rules(), dice)));
        throws
    }

    #[inline]
    pub(super) fn is_ranked(&self) -> bool {
        !self.ranked.is_empty()
    }

    pub(super) fn ranked_first(&self) -> Option<Crown> {
        let seat = self.entrants().first()?.seat;
        let dice = self.ranked_throws(seat).first().copied()??;
        Some(Crown { seat, dice, level: self.terms.rules().rank(dice).level() })
    }

    #[cold]
    pub(super) fn book_ranked(&mut self, dice: Option<Dice>) {
        let Some(seat) = self.turn() else { return };
        self.ranked[seat.0].push(dice);
        self.turns.count_throw();
        self.rank_anew();
    }

    /// Works out the turn and the title. Until the end, only a title throw holds the title.
    pub(super) fn rank_anew(&mut self) {
        if !self.is_ranked() {
            return;
        }
        self.ranked.resize(self.won.len(), Vec::new());
        self.turns.give_turn(self.next_to_throw());
        let is_title_throw = |first: &Crown| self.terms.rules().reward(first.level) == Some(Reward::Zhuangyuan);
        self.crown = self.ranked_first().filter(|first| self.turn().is_none() || is_title_throw(first));
    }

    fn throws_each(&self) -> usize {
        self.terms.laps().unwrap_or(1) as usize
    }

    /// From best to worst.
    fn entrants(&self) -> Vec<Entrant> {
        let entrant = |seat| {
            let throws = self.ranked_throws(seat).into_iter();
            let mut marks: Vec<Mark> = throws.map(|dice| Mark::of(self.terms.rules(), dice)).collect();
            Entrant { seat, tie_offs: marks.split_off(marks.len().min(self.throws_each())), marks }
        };
        let mut entrants: Vec<Entrant> = (0..self.ranked.len()).map(Seat).map(entrant).collect();
        entrants.sort_by(|a, b| (&b.marks, &b.tie_offs).cmp(&(&a.marks, &a.tie_offs)));
        entrants
    }

    /// Whoever has thrown least goes next, so a latecomer catches up.
    fn next_to_throw(&self) -> Option<(Seat, Phase)> {
        let is_playing = |seat: &Seat| self.presence()[seat.0] == Presence::Playing;
        let thrown = |seat: &Seat| self.ranked[seat.0].len();
        let owed = (0..self.ranked.len()).map(Seat).filter(is_playing).filter(|seat| thrown(seat) < self.throws_each());
        if let Some(seat) = owed.min_by_key(thrown) {
            return Some((seat, Phase::Ranked));
        }
        let entrants = self.entrants();
        let still_tied = |own: &&Entrant| {
            // Whoever has thrown once more since was level until then, so that throw is owed an answer.
            let is_level = |other: &Entrant| other.marks == own.marks && other.tie_offs.starts_with(&own.tie_offs);
            let best_place = entrants.iter().position(is_level).unwrap_or_default();
            best_place < PODIUM_PLACES && entrants.iter().any(|other| other.seat != own.seat && is_level(other))
        };
        let tied = entrants.iter().filter(still_tied).map(|entrant| entrant.seat).filter(is_playing);
        tied.min_by_key(|seat| (thrown(seat), *seat)).map(|seat| (seat, Phase::TieOff))
    }
}
