//! Simulating many games. Each batch has a generator of its own, so the result does not depend on the cores.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Error, Result, edge::cores};

const MAX_GAMES: u64 = 1_000_000_000;
const BATCH: u64 = 500;

pub(crate) struct Batches {
    games: u64,
    seed: u64,
}

impl Batches {
    pub(crate) fn new(games: u64, seed: u64) -> Result<Self> {
        match games {
            1..=MAX_GAMES => Ok(Self { games, seed }),
            _ => Err(Error::GameCount { found: games, max: MAX_GAMES }),
        }
    }

    pub(crate) fn count(&self) -> u64 {
        self.games.div_ceil(BATCH)
    }

    /// A batch's size and its generator.
    pub(crate) fn nth(&self, number: u64) -> (u64, Xoshiro256PlusPlus) {
        let seed = self.seed.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(number);
        (BATCH.min(self.games - number * BATCH), Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// `play` is given a batch's size and its generator, and cancels the rest by answering `None`.
    pub(crate) fn tally<T: Default + Send>(
        &self,
        play: impl Fn(u64, &mut Xoshiro256PlusPlus) -> Option<T> + Send + Sync,
        plus: fn(T, T) -> T,
    ) -> T {
        let batch = |number: u64| {
            let (games, mut rng) = self.nth(number);
            play(games, &mut rng)
        };
        cores::sum(self.count(), batch, plus)
    }
}
