//! The exact odds of a leg. Rolls that lead to the same position are followed once.

use num_rational::Ratio;
use rustc_hash::FxHashMap;

use crate::{
    Camel, Position, RACERS, SPACES,
    die::{Pyramid, SIDES},
    herd::Herd,
};

/// Counts out of [`Self::total`] equally likely ways for the dice to come out: every order of
/// the dice, and all six sides of each. A race that ends early counts for all that could follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegOdds {
    total: u32,
    places: [[u32; RACERS]; RACERS],
    landings: [u32; SPACES as usize + 1],
}

impl LegOdds {
    pub fn total(&self) -> u32 {
        self.total
    }

    /// In how many of the ways a racer ends in each place, from first to last.
    pub fn counts(&self, racer: Camel) -> [u32; RACERS] {
        self.places.get(racer as usize).copied().unwrap_or_default()
    }

    /// The chance of a place (0 is first), in lowest terms.
    pub fn fraction(&self, racer: Camel, place: usize) -> String {
        let chance = Ratio::new(self.counts(racer)[place], self.total);
        format!("{}/{}", chance.numer(), chance.denom())
    }

    /// How many stacks come down on a space, on average.
    pub(crate) fn landings(&self, space: i8) -> f64 {
        f64::from(self.landings[space as usize]) / f64::from(self.total)
    }

    #[inline]
    fn finish(&mut self, herd: Herd, ways: u32) {
        for (place, racer) in herd.ranking().into_iter().enumerate() {
            self.places[racer][place] += ways;
        }
    }
}

impl Position {
    pub fn leg(&self) -> LegOdds {
        let (dice, rolls) = (self.pyramid.count(), self.rolls_left());
        let total = (0..rolls).map(|roll| (dice - roll) * SIDES).product();
        let mut odds = LegOdds { total, places: Default::default(), landings: Default::default() };
        if rolls == 0 {
            odds.finish(self.herd, total);
        }
        let mut reached: FxHashMap<(Herd, Pyramid), u32> = [((self.herd, self.pyramid), total)].into_iter().collect();
        for roll in 1..=rolls {
            let mut next = FxHashMap::default();
            next.reserve(if roll < rolls { reached.len() * 6 } else { 0 });
            for ((herd, pyramid), ways) in reached {
                let ways_per_side = ways / (pyramid.count() * SIDES);
                for die in pyramid.dice() {
                    let ways = ways_per_side * die.sides_per_face();
                    for face in die.faces() {
                        let moved = herd.moved(face, &self.track);
                        if let Some(landings) = odds.landings.get_mut(moved.landed as usize) {
                            *landings += ways;
                        }
                        if roll == rolls || moved.left_track {
                            odds.finish(moved.herd, ways);
                        } else {
                            *next.entry((moved.herd, pyramid.with(die, false))).or_default() += ways;
                        }
                    }
                }
            }
            reached = next;
        }
        odds
    }
}
