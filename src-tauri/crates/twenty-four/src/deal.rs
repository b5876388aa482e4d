use rand::{Rng, RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::PointsError;

pub const MAX_PLAYERS: usize = 4;
const HIGHEST_CARD: u8 = 10;
const SOLO_CARDS: usize = 40;

/// All the chance in a game, drawn once at its start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The players, by the order in which they were named, in the order that they play.
    pub order: Vec<usize>,
    /// From the top.
    pub deck: Vec<u8>,
}

impl Deal {
    pub fn new(players: usize, rng: &mut impl Rng) -> Result<Self, PointsError> {
        let mut deck: Vec<u8> = match players {
            1 => (0..SOLO_CARDS).map(|_| rng.random_range(1..=HIGHEST_CARD)).collect(),
            2..=MAX_PLAYERS => (1..=HIGHEST_CARD).flat_map(|card| vec![card; 3 * players]).collect(),
            found => return Err(PointsError::SeatCount { found }),
        };
        let mut order: Vec<usize> = (0..players).collect();
        order.shuffle(rng);
        deck.shuffle(rng);
        Ok(Self { order, deck })
    }
}
