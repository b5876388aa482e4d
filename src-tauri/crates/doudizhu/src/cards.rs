use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{DoudizhuError, Result};

/// 3 to 10, then 11 for J, up to 14 for A, 15 for the 2, and 16 and 17 for the jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
#[ts(rename = "CardRank")]
pub struct Rank(pub(crate) u8);

impl Rank {
    pub(crate) const ACE: Self = Self(14);
    pub(crate) const SMALL_JOKER: Self = Self(16);
    pub(crate) const BIG_JOKER: Self = Self(17);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (3..=Self::BIG_JOKER.0).map(Self)
    }

    pub fn is_joker(self) -> bool {
        self >= Self::SMALL_JOKER
    }

    pub fn name(self) -> &'static str {
        ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "joker", "JOKER"][usize::from(self.0 - 3)]
    }

    pub(crate) fn in_deck(self) -> u8 {
        if self.is_joker() { 1 } else { 4 }
    }
}

impl TryFrom<u8> for Rank {
    type Error = DoudizhuError;

    fn try_from(found: u8) -> Result<Self> {
        Self::all().find(|rank| rank.0 == found).ok_or(DoudizhuError::BadRank { found })
    }
}

/// How many of each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts([u8; 15]);

impl Counts {
    pub(crate) fn of<'a>(cards: impl IntoIterator<Item = &'a Rank>) -> Self {
        let mut counts = Self::default();
        cards.into_iter().for_each(|&rank| counts[rank] = counts[rank].saturating_add(1));
        counts
    }

    pub(crate) fn total(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub(crate) fn has_both_jokers(&self) -> bool {
        self[Rank::SMALL_JOKER] > 0 && self[Rank::BIG_JOKER] > 0
    }
}

impl Index<Rank> for Counts {
    type Output = u8;

    fn index(&self, rank: Rank) -> &u8 {
        &self.0[usize::from(rank.0 - 3)]
    }
}

impl IndexMut<Rank> for Counts {
    fn index_mut(&mut self, rank: Rank) -> &mut u8 {
        &mut self.0[usize::from(rank.0 - 3)]
    }
}
