//! A lucky draw (抽奖), in which every candidate has the same chance.

use rand::{Rng, seq::SliceRandom};

/// "Those who won least" are one in so many.
const LEAST_ONE_IN: usize = 4;

/// The places in `winnings` of the quarter who won least, or of enough of them for so many `prizes`.
/// Whoever won the same as one of those is among them.
pub fn won_least<W: Ord>(winnings: &[W], prizes: usize) -> Vec<usize> {
    let mut sorted: Vec<&W> = winnings.iter().collect();
    sorted.sort();
    sorted.truncate(winnings.len().div_ceil(LEAST_ONE_IN).max(prizes));
    (0..winnings.len()).filter(|&place| Some(&&winnings[place]) <= sorted.last()).collect()
}

/// Nobody wins twice.
pub fn winners<T>(mut candidates: Vec<T>, prizes: usize, rng: &mut impl Rng) -> Vec<T> {
    candidates.shuffle(rng);
    candidates.truncate(prizes);
    candidates
}
