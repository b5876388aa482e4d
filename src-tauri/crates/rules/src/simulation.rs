//! Whole games of fair dice, played by the same [`Game`] as any other.

use rand::Rng;

use crate::{Dice, Game, Throw};

/// What happened over many games. Whole numbers, so the order of adding does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    pub games: u64,
    pub vacant: u64,
    /// Games in which no throw raised the title.
    pub crown_stood: u64,
    /// How many games took each number of throws.
    pub lengths: Vec<u64>,
    /// By seat.
    pub titles: Vec<u64>,
    /// By seat, prizes won from the starting position on.
    pub prizes: Vec<u64>,
}

impl Tally {
    /// Plays `start` to its end so many times.
    pub fn play(start: &Game, games: u64, rng: &mut impl Rng) -> Self {
        let seats = vec![0; start.won().len()];
        let mut tally = Self { games, titles: seats.clone(), prizes: seats, ..Self::default() };
        for _ in 0..games {
            let mut game = start.clone();
            while game.throw(Throw::Dice(Dice::roll(rng))).is_ok() {}

            let length = (game.rolls() - start.rolls()) as usize;
            tally.lengths.resize(tally.lengths.len().max(length + 1), 0);
            tally.lengths[length] += 1;
            tally.crown_stood += u64::from(game.crown() == start.crown());
            match game.crown() {
                Some(crown) => tally.titles[crown.seat.0] += 1,
                None => tally.vacant += 1,
            }
            for (prizes, (end, start)) in tally.prizes.iter_mut().zip(game.won().iter().zip(start.won())) {
                *prizes += u64::from(end.total() - start.total());
            }
        }
        tally
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        let add = |mut a: Vec<u64>, b: Vec<u64>| {
            a.resize(a.len().max(b.len()), 0);
            a.iter_mut().zip(b).for_each(|(a, b)| *a += b);
            a
        };
        Self {
            games: self.games + other.games,
            vacant: self.vacant + other.vacant,
            crown_stood: self.crown_stood + other.crown_stood,
            lengths: add(self.lengths, other.lengths),
            titles: add(self.titles, other.titles),
            prizes: add(self.prizes, other.prizes),
        }
    }

    /// A count as a share of the games.
    pub fn rate(&self, count: u64) -> f64 {
        count as f64 / self.games.max(1) as f64
    }
}
