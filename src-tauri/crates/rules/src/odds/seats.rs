//! What falls to each seat. A throw's seat is its number modulo the players, which a generating
//! function gives when it is evaluated at the roots of unity.

use std::f64::consts::TAU;

use num_complex::Complex64;

use super::{Length, Standing, binomial::NEGLIGIBLE};

/// Splits a measure over throws 1, 2, … by turn, the next player's first, given its generating function.
fn by_turn(players: usize, generating: impl Fn(Complex64) -> Complex64) -> Vec<f64> {
    let root = |power: usize| Complex64::cis(TAU * power as f64 / players as f64);
    let lower: Vec<Complex64> = (0..=players / 2).map(|power| generating(root(power))).collect();
    let value = |power: usize| lower.get(power).copied().unwrap_or_else(|| lower[players - power].conj());
    let share =
        |throw: usize| (0..players).map(|power| (value(power) / root(power * throw)).re).sum::<f64>() / players as f64;
    (1..=players).map(|throw| share(throw).max(0.0)).collect()
}

/// A tier's prizes go to its first hits, whatever the other tiers do.
pub(super) fn prizes_by_turn(quotas: &[(f64, usize)], players: usize) -> Vec<f64> {
    by_turn(players, |z| {
        let hits = |&(chance, count): &(f64, usize)| {
            let wait = chance * z / (1.0 - (1.0 - chance) * z);
            (0..count).fold(Complex64::ZERO, |sum, _| (sum + 1.0) * wait)
        };
        quotas.iter().map(hits).sum()
    })
}

pub(super) struct TitleRace {
    /// That no throw to come outranks the title or, if it is vacant, takes it.
    pub(super) unbeaten: f64,
    /// That the last throw to raise the title falls to each turn.
    pub(super) won_by_turn: Vec<f64>,
}

impl TitleRace {
    /// `useful` counts the throws that play for a prize, and `prize` is the chance of one.
    pub(super) fn run(standing: &Standing, useful: &Length, prize: f64) -> Self {
        if prize == 0.0 {
            return Self { unbeaten: 1.0, won_by_turn: vec![0.0; standing.playing.len()] };
        }
        let chances = useful.chances();
        let to_beat = standing.crown.map(|crown| standing.rules.rank(crown.dice));
        // Each rank that beats the title, best first: its own chance, and that of a better throw.
        let mut above = 0.0;
        let mut ranks = Vec::new();
        for &(_, chance) in standing.rules.title_ranks().iter().take_while(|(rank, _)| Some(*rank) > to_beat) {
            let calm = prize / (prize + above);
            ranks.push((chance, above, calm, generating(&chances, calm.into())));
            above += chance;
        }

        // The winning throw follows some number of useful throws with nothing as good among them
        // (`before` each), and the rest come with nothing better (`calm` each): a geometric sum.
        let won_by_turn = by_turn(standing.playing.len(), |z| {
            let wins = |&(chance, above, calm, all_calm): &(f64, f64, f64, Complex64)| {
                let gap = z / (1.0 - (1.0 - prize - above - chance) * z);
                let before = prize * gap;
                chance * gap * calm * (all_calm - generating(&chances, before)) / (calm - before)
            };
            ranks.iter().map(wins).sum()
        });
        Self { unbeaten: generating(&chances, (prize / (prize + above)).into()).re, won_by_turn }
    }
}

/// The sum of `chances[n] * z^n`, for `z` within the unit circle.
fn generating(chances: &[f64], z: Complex64) -> Complex64 {
    let terms = if z.norm() < 1.0 { (NEGLIGIBLE.ln() / z.norm().ln()) as usize + 2 } else { chances.len() };
    // Four interleaved Horner sums, so that the multiplications need not wait for each other.
    let step = z.powu(4);
    let mut sums = [Complex64::ZERO; 4];
    for chunk in chances[..terms.min(chances.len())].chunks(4).rev() {
        sums = std::array::from_fn(|lane| sums[lane] * step + chunk.get(lane).unwrap_or(&0.0));
    }
    sums.iter().rev().fold(Complex64::ZERO, |total, sum| total * z + sum)
}
