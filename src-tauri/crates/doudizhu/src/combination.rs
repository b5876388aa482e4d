//! Naming a play, and what beats what.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Rank, cards::Counts};

/// From `SoftBomb` on, each beats all that come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PlayShape")]
pub enum Shape {
    Single,
    Pair,
    Triple,
    TripleWithOne,
    TripleWithPair,
    Run,
    PairRun,
    Plane,
    PlaneWithSingles,
    PlaneWithPairs,
    FourWithSingles,
    FourWithPairs,
    /// A bomb with wild cards in it.
    SoftBomb,
    Bomb,
    /// All four wild cards.
    WildBomb,
    Rocket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Combination {
    pub shape: Shape,
    /// The main rank; of a run or a plane, the lowest.
    pub rank: Rank,
    /// Of a run or a plane, the highest. Otherwise the main rank again.
    pub top: Rank,
}

/// A shape as data: `width` cards of each of some consecutive ranks, and kickers for each of those.
struct Form {
    shape: Shape,
    width: u8,
    /// 1 means exactly one rank, and more means at least so many.
    ranks: usize,
    kickers: usize,
    kicker_width: u8,
}

const fn form(shape: Shape, width: u8, ranks: usize, kickers: usize, kicker_width: u8) -> Form {
    Form { shape, width, ranks, kickers, kicker_width }
}

const FORMS: [Form; 13] = [
    form(Shape::Single, 1, 1, 0, 1),
    form(Shape::Pair, 2, 1, 0, 1),
    form(Shape::Triple, 3, 1, 0, 1),
    form(Shape::TripleWithOne, 3, 1, 1, 1),
    form(Shape::TripleWithPair, 3, 1, 1, 2),
    form(Shape::Run, 1, 5, 0, 1),
    form(Shape::PairRun, 2, 3, 0, 1),
    form(Shape::Plane, 3, 2, 0, 1),
    form(Shape::PlaneWithSingles, 3, 2, 1, 1),
    form(Shape::PlaneWithPairs, 3, 2, 1, 2),
    form(Shape::FourWithSingles, 4, 1, 2, 1),
    form(Shape::FourWithPairs, 4, 1, 2, 2),
    form(Shape::Bomb, 4, 1, 0, 1),
];

impl Form {
    fn readings(&self, cards: Counts) -> impl Iterator<Item = Combination> {
        let per_rank = usize::from(self.width) + self.kickers * usize::from(self.kicker_width);
        let ranks = cards.total() / per_rank;
        let fits = ranks * per_rank == cards.total() && if self.ranks == 1 { ranks == 1 } else { ranks >= self.ranks };
        Rank::all().filter(move |&rank| fits && cards[rank] == self.width).filter_map(move |rank| {
            let top = Rank(rank.0 + ranks as u8 - 1);
            let is_right = |own: Rank| match (rank..=top).contains(&own) {
                true => cards[own] == self.width,
                false => cards[own].is_multiple_of(self.kicker_width),
            };
            let jokers_are_kickers = cards.has_both_jokers();
            ((ranks == 1 || top <= Rank::ACE) && !jokers_are_kickers && Rank::all().all(is_right))
                .then_some(Combination { shape: self.shape, rank, top })
        })
    }
}

impl Combination {
    pub fn is_bomb(self) -> bool {
        self.shape >= Shape::SoftBomb
    }

    pub fn beats(self, last: Self) -> bool {
        if self.shape == last.shape {
            self.top.0.wrapping_sub(self.rank.0) == last.top.0.wrapping_sub(last.rank.0) && self.rank > last.rank
        } else {
            self.is_bomb() && self.shape > last.shape
        }
    }
}

/// Every way to read some cards: as they stand first, then the strongest.
pub fn readings(cards: &[Rank], wild: Option<Rank>) -> Vec<Combination> {
    let counts = Counts::of(cards);
    if Rank::all().any(|rank| counts[rank] > rank.in_deck()) {
        return Vec::new();
    }
    if cards.len() == 2 && counts.has_both_jokers() {
        return vec![Combination { shape: Shape::Rocket, rank: Rank::BIG_JOKER, top: Rank::BIG_JOKER }];
    }
    let as_they_stand: Vec<_> = natural(counts).collect();
    let mut found = as_they_stand.clone();
    if let Some(wild) = wild.filter(|&wild| counts[wild] > 0) {
        let mut tame = counts;
        tame[wild] = 0;
        found = filled(tame, counts[wild], Rank(3)).into_iter().flat_map(natural).collect();
        found.retain(|own| own.shape != Shape::Bomb || tame.total() > 0 || own.rank == wild);
        for bomb in found.iter_mut().filter(|own| own.shape == Shape::Bomb) {
            bomb.shape = if tame.total() == 0 { Shape::WildBomb } else { Shape::SoftBomb };
        }
    }
    found.sort_by_key(|own| (!own.is_bomb(), !as_they_stand.contains(own), own.shape, Reverse(own.rank)));
    found.dedup();
    found
}

/// The ways to read cards with none of them wild.
pub(crate) fn natural(cards: Counts) -> impl Iterator<Item = Combination> {
    FORMS.iter().flat_map(move |form| form.readings(cards))
}

/// Every set of cards that so many wild ones can complete, standing for ranks from `lowest` up.
pub(crate) fn filled(cards: Counts, wilds: u8, lowest: Rank) -> Vec<Counts> {
    if wilds == 0 {
        return vec![cards];
    }
    let open = Rank::all().filter(|&rank| rank >= lowest && !rank.is_joker() && cards[rank] < rank.in_deck());
    open.flat_map(|rank| {
        let mut more = cards;
        more[rank] += 1;
        filled(more, wilds - 1, rank)
    })
    .collect()
}
