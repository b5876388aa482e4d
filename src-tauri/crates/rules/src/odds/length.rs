//! How long the rest of a game is.

use serde::Serialize;
use ts_rs::TS;

use super::binomial::Binomial;

/// A tail this thin is cut off. It is far below the six digits that we promise.
const TAIL: f64 = 1e-13;

/// The distribution of a count of throws or rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Length {
    /// At `n`, the chance that more than `n` are needed. It is 0 beyond the end.
    longer: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Spread {
    pub mean: f64,
    pub median: usize,
    pub p90: usize,
    pub p99: usize,
}

impl Length {
    /// From how many games took each length.
    pub fn from_counts(counts: &[u64]) -> Self {
        let games: u64 = counts.iter().sum();
        let mut longer = games;
        let share = |count: &u64| {
            longer -= count;
            longer as f64 / games.max(1) as f64
        };
        Self { longer: counts.iter().map(share).collect() }
    }

    pub fn spread(&self) -> Spread {
        let within = |share: f64| self.longer.partition_point(|&longer| 1.0 - longer < share);
        Spread {
            mean: self.longer.iter().fold(0.0, |sum, chance| sum + chance),
            median: within(0.5),
            p90: within(0.9),
            p99: within(0.99),
        }
    }

    /// The chance of each length, from 0.
    pub fn chances(&self) -> Vec<f64> {
        let at_least = [1.0].iter().chain(&self.longer);
        at_least.zip(self.longer.iter().chain(&[0.0])).map(|(at_least, longer)| (at_least - longer).max(0.0)).collect()
    }

    /// These throws as rounds, where the present round has had `thrown` of its throws.
    pub fn in_rounds(&self, players: usize, thrown: usize) -> Self {
        let later = self.longer.iter().skip(players - thrown % players).step_by(players);
        Self { longer: self.longer.first().into_iter().chain(later).copied().collect() }
    }

    /// Counts the throws in between too, when each throw is one of these with `chance`.
    pub(super) fn among_all_throws(&self, chance: f64) -> Self {
        self.joined(1.0 - chance, 0)
    }

    /// Mixes in throws of another kind, which make up `share` of the mix and of which `quota` are needed.
    fn joined(&self, share: f64, quota: usize) -> Self {
        // Counting our own kind lets the row run the same way as `self.longer`.
        let mut ours = Binomial::new(1.0 - share);
        let mut longer = Vec::new();
        for throws in 0_usize.. {
            // From this many of ours, too few are left for the quota.
            let too_many = (throws + 1).saturating_sub(quota);
            let (enough, short) = ours.row.split_at(too_many.saturating_sub(ours.first).min(ours.row.len()));
            let chance = dot(enough, self.longer.get(ours.first..).unwrap_or_default()) + short.iter().sum::<f64>();
            if chance < TAIL {
                break;
            }
            longer.push(chance.min(1.0));
            ours.add_trial();
        }
        Self { longer }
    }
}

/// The throws that play for a stocked tier until all are empty, and the chance that a throw is one.
pub(super) fn useful_throws(quotas: &[(f64, usize)]) -> (Length, f64) {
    // Rarest first keeps the early, slow-to-finish stages short.
    let mut quotas = quotas.to_vec();
    quotas.sort_by(|a, b| a.0.total_cmp(&b.0));
    let start = (Length { longer: Vec::new() }, 0.0);
    quotas.into_iter().fold(start, |(length, so_far), (chance, count)| {
        (length.joined(chance / (so_far + chance), count), so_far + chance)
    })
}

/// Several running sums, so that the additions need not wait for each other.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let length = a.len().min(b.len());
    let ((a_chunks, a_rest), (b_chunks, b_rest)) = (a[..length].as_chunks::<8>(), b[..length].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}
