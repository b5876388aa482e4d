//! Plays that competition rules forbid. Real tables differ, so they are taken, with a note.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Combination, Rank, Shape,
    cards::Counts,
    combination::{filled, natural},
};

/// One way to read some cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "DoudizhuReading")]
#[non_exhaustive]
pub struct Reading {
    #[serde(flatten)]
    pub combination: Combination,
    /// Its kickers hold four of a kind, or a triple next to the plane.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub casual: bool,
}

impl Reading {
    /// Wild cards stand for whatever keeps to competition rules, if anything does.
    pub fn of(cards: &[Rank], wild: Option<Rank>, combination: Combination) -> Self {
        if !matches!(combination.shape, Shape::PlaneWithSingles | Shape::PlaneWithPairs | Shape::FourWithPairs) {
            return Self { combination, casual: false };
        }
        let mut tame = Counts::of(cards);
        let wilds = wild.map_or(0, |wild| std::mem::take(&mut tame[wild]));
        let is_strict =
            |cards: Counts| !has_casual_kickers(cards, combination) && natural(cards).any(|own| own == combination);
        Self { combination, casual: !filled(tame, wilds, Rank(3)).into_iter().any(is_strict) }
    }
}

fn has_casual_kickers(cards: Counts, Combination { rank, top, .. }: Combination) -> bool {
    let lengthens_the_plane = |own: Rank| own <= Rank::ACE && (own.0 + 1 == rank.0 || own.0 - 1 == top.0);
    let mut kickers = Rank::all().filter(|own| !(rank..=top).contains(own));
    kickers.any(|own| cards[own] == 4 || cards[own] == 3 && lengthens_the_plane(own))
}
