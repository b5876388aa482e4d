//! Whole races with fair dice. Nobody lays a tile in the legs to come.

use rand::{Rng, RngExt};

use crate::{Die, Position, RACERS, die::SIDES, herd::Herd, track::Track};

/// Whole numbers, so the order of adding does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RaceTally {
    pub races: u64,
    /// By racer, as is `losses`.
    pub wins: [u64; RACERS],
    pub losses: [u64; RACERS],
}

impl RaceTally {
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self {
            races: self.races + other.races,
            wins: std::array::from_fn(|racer| self.wins[racer] + other.wins[racer]),
            losses: std::array::from_fn(|racer| self.losses[racer] + other.losses[racer]),
        }
    }

    /// Each share is this close to the true chance at least 95 times in 100.
    pub fn margin(&self) -> f64 {
        1.96 * (0.25 / self.races as f64).sqrt()
    }
}

impl Position {
    pub fn race(&self, races: u64, rng: &mut impl Rng) -> RaceTally {
        let mut tally = RaceTally { races, ..RaceTally::default() };
        let (dice, is_over): (Vec<Die>, _) = (self.pyramid.dice().collect(), self.is_race_over());
        for _ in 0..races {
            let ranking = if is_over { self.herd } else { self.run_to_the_line(&dice, rng) }.ranking();
            tally.wins[ranking[0]] += 1;
            tally.losses[ranking[RACERS - 1]] += 1;
        }
        tally
    }

    fn run_to_the_line(&self, dice_now: &[Die], rng: &mut impl Rng) -> Herd {
        let (mut herd, mut track, mut inside) = (self.herd, self.track, dice_now.len() as u32);
        let mut dice = Die::ALL;
        dice[..dice_now.len()].copy_from_slice(dice_now);
        loop {
            while inside > self.edition.dice_unrolled() {
                let drawn = rng.random_range(0..inside * SIDES);
                let (index, side) = ((drawn / SIDES) as usize, drawn % SIDES);
                let moved = herd.moved(dice[index].side(side), &track);
                if moved.left_track {
                    return moved.herd;
                }
                herd = moved.herd;
                inside -= 1;
                dice[index] = dice[inside as usize];
            }
            (dice, track, inside) = (Die::ALL, Track::default(), self.edition.dice().len() as u32);
        }
    }
}
