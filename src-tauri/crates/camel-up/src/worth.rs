//! What each action earns on average, in coins.

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Camel, CamelError, LegOdds, Position, Tile};

pub const DIE_PAYS: f64 = 1.0;

/// A racer's leg tickets that nobody has taken.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "CamelTicket")]
#[non_exhaustive]
pub struct Ticket {
    pub camel: Camel,
    /// What it pays for first place.
    pub pays: u8,
    pub worth: f64,
}

/// How many landings a tile on this space can expect, either side up. Each pays its owner a coin.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "CamelTileSpot")]
#[non_exhaustive]
pub struct TileSpot {
    pub space: i8,
    pub plus: f64,
    pub minus: f64,
}

impl Board {
    /// The tickets left, each racer's from the top of its pile.
    pub fn tickets(&self, odds: &LegOdds) -> Vec<Ticket> {
        let of_racer = |camel: Camel| {
            let [first, second, ..] = odds.counts(camel).map(|count| f64::from(count) / f64::from(odds.total()));
            let worth = move |pays: u8| first * f64::from(pays) + second - (1.0 - first - second);
            self.tickets_left(camel).iter().map(move |&pays| Ticket { camel, pays, worth: worth(pays) })
        };
        Camel::racers().flat_map(of_racer).collect()
    }
}

impl Position {
    /// A tile changes who lands on it later, so the leg is worked out again with it there.
    pub fn tile_spot(&self, space: i8) -> Result<TileSpot, CamelError> {
        let landings = |tile| self.with_tile(space, Some(tile)).map(|laid| laid.landings(space));
        Ok(TileSpot { space, plus: landings(Tile::Plus)?, minus: landings(Tile::Minus)? })
    }
}
