//! The entries of a banquet's ledger.

use std::fmt;

use bobing_rules::Reward;
use serde::Serialize;
use ts_rs::TS;

use super::SeatedGuest;
use crate::prizes::Money;

/// What a prize is won for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "for", rename_all = "kebab-case")]
#[ts(rename = "PrizeKind")]
pub(crate) enum Prize {
    Throw {
        tier: Reward,
    },
    /// In the final, counted from 1.
    Place {
        place: usize,
    },
    Lucky,
}

/// Alike things that were bought for one kind of prize.
pub(crate) struct Lot {
    pub(crate) prize: Prize,
    /// The table whose own list it is on.
    pub(crate) own_table: Option<usize>,
    pub(crate) item: String,
    pub(crate) price: Money,
    pub(crate) bought: u32,
    pub(crate) given: u32,
    /// At tables whose results are still to come.
    pub(crate) awaited: u32,
}

impl Lot {
    pub(super) fn new(prize: Prize, (item, price): (&str, Money), bought: u32) -> Self {
        Self { prize, own_table: None, item: item.to_owned(), price, bought, given: 0, awaited: 0 }
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.prize, self.own_table, &self.item, self.price) == (other.prize, other.own_table, &other.item, other.price)
    }

    pub(crate) fn left(&self) -> u32 {
        self.bought.saturating_sub(self.given + self.awaited)
    }
}

/// Where a prize came from. Its text is the same on every computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Table(usize, Reward),
    Place(usize),
    Lucky(u32),
}

impl Source {
    pub(crate) fn table(self) -> Option<usize> {
        if let Self::Table(table, _) = self { Some(table) } else { None }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(table, reward) => write!(f, "table {table} {}", reward.key()),
            Self::Place(place) => write!(f, "place {place}"),
            Self::Lucky(number) => write!(f, "lucky {number}"),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Win {
    pub(crate) source: Source,
    /// A place in the ledger's lots.
    pub(crate) lot: usize,
    pub(crate) count: u32,
}

pub(crate) struct Winner {
    pub(crate) guest: SeatedGuest,
    pub(crate) wins: Vec<Win>,
}

impl Winner {
    pub(crate) fn count(&self) -> u32 {
        self.wins.iter().map(|win| win.count).sum()
    }
}
