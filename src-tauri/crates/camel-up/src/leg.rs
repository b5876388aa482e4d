//! The exact odds of a leg. Rolls that lead to the same position are followed once.

use num_rational::Ratio;
use rustc_hash::FxHashMap;

use crate::{
    Camel, Position, RACERS,
    die::{MOST_PIPS, Pyramid, SIDES},
    herd::{Herd, Moved},
};

/// In how many ways each position comes about.
pub(crate) type Reached = FxHashMap<(Herd, Pyramid), u32>;

/// Counts out of [`Self::total`] equally likely ways for the dice to come out: every order of
/// the dice, and all six sides of each. A race that ends early counts for all that could follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegOdds {
    total: u32,
    places: [[u32; RACERS]; RACERS],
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

    #[inline]
    fn finish(&mut self, herd: Herd, ways: u32) {
        for (place, racer) in herd.ranking().into_iter().enumerate() {
            self.places[racer][place] += ways;
        }
    }
}

impl Position {
    pub fn leg(&self) -> LegOdds {
        let (total, rolls) = (self.ways(), self.rolls_left());
        let mut odds = LegOdds { total, places: Default::default() };
        if rolls == 0 {
            odds.finish(self.herd, total);
        }
        let mut reached = Reached::from_iter([((self.herd, self.pyramid), total)]);
        for roll in 1..=rolls {
            let mut next = Reached::default();
            next.reserve(if roll < rolls { reached.len() * 6 } else { 0 });
            for ((herd, pyramid), ways) in reached {
                self.each_roll(herd, pyramid, ways, |moved, pyramid, ways| {
                    if roll == rolls || moved.left_track {
                        odds.finish(moved.herd, ways);
                    } else {
                        *next.entry((moved.herd, pyramid)).or_default() += ways;
                    }
                });
            }
            reached = next;
        }
        odds
    }

    /// The equally likely ways for the rest of the leg's dice to come out.
    pub(crate) fn ways(&self) -> u32 {
        (0..self.rolls_left()).map(|roll| (self.pyramid.count() - roll) * SIDES).product()
    }

    /// Visits what each face would do on this track, with the dice that stay and its share of `ways`.
    #[inline]
    pub(crate) fn each_roll(
        &self,
        herd: Herd,
        pyramid: Pyramid,
        ways: u32,
        mut visit: impl FnMut(Moved, Pyramid, u32),
    ) {
        let ways_per_side = ways / (pyramid.count() * SIDES);
        for die in pyramid.dice() {
            let (rest, ways) = (pyramid.with(die, false), ways_per_side * die.sides_per_face());
            for &camel in die.camels() {
                let lifted = herd.lift(camel);
                for pips in 1..=MOST_PIPS {
                    visit(lifted.moved(pips, &self.track), rest, ways);
                }
            }
        }
    }
}
