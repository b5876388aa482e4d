//! Exact odds for the rest of a game that ends with the last prize.
//!
//! Nothing is tabulated over pool states. The number of throws that play for a stocked tier is
//! built up one tier at a time from binomials; everything else follows from its generating function.

mod binomial;
mod length;
mod seats;

pub use length::{Length, Spread};

use crate::{Crown, Game, Presence, Prizes, Reward, RuleSet, Seat, Tier};
use binomial::Binomial;

/// A position to forecast from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Standing {
    pub rules: RuleSet,
    pub left: Prizes,
    seats: usize,
    playing: Vec<Seat>,
    /// Who throws next.
    pub next: Seat,
    pub crown: Option<Crown>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Forecast {
    pub throws: Length,
    /// Rounds to go, the one in progress included.
    pub rounds: Length,
    pub vacant: f64,
    /// That no later throw outranks the present title; `None` while it is vacant.
    pub crown_stands: Option<f64>,
    /// By seat, the chance of ending with the title, whether by keeping, improving or taking it.
    pub title: Vec<f64>,
    /// By seat, the prizes still to be won, on average.
    pub prizes: Vec<f64>,
}

impl Standing {
    pub fn of(game: &Game) -> Self {
        let playing = game.presence().iter().zip(0..).filter(|&(&presence, _)| presence == Presence::Playing);
        Self {
            rules: game.terms().rules(),
            left: game.pool(),
            seats: game.won().len(),
            playing: playing.map(|(_, seat)| Seat(seat)).collect(),
            next: game.turn().unwrap_or(Seat(0)),
            crown: game.crown(),
        }
    }

    /// The mean of [`Forecast::throws`], for much less work.
    pub fn expected_throws(&self) -> f64 {
        let (useful, chance) = length::useful_throws(&self.quotas());
        if chance > 0.0 { useful.spread().mean / chance } else { 0.0 }
    }

    /// Each stocked tier's chance per throw, and its count.
    fn quotas(&self) -> Vec<(f64, usize)> {
        let stocked = Tier::ALL.into_iter().filter(|&tier| self.left[tier] > 0);
        stocked.map(|tier| (self.rules.chance(Reward::Prize(tier)), self.left[tier] as usize)).collect()
    }

    pub fn forecast(&self) -> Forecast {
        let quotas = self.quotas();
        let (useful, chance) = length::useful_throws(&quotas);
        let throws = useful.among_all_throws(chance);
        let race = seats::TitleRace::run(self, &useful, chance);
        let (players, thrown) = (self.playing.len(), self.playing.partition_point(|&seat| seat < self.next));
        let by_seat = |by_turn: Vec<f64>| {
            let mut shares = vec![0.0; self.seats];
            self.playing.iter().cycle().skip(thrown).zip(by_turn).for_each(|(seat, share)| shares[seat.0] = share);
            shares
        };
        let mut title = by_seat(race.won_by_turn);
        if let Some(holder) = self.crown.and_then(|crown| title.get_mut(crown.seat.0)) {
            *holder += race.unbeaten;
        }
        Forecast {
            rounds: throws.in_rounds(players, thrown),
            throws,
            vacant: if self.crown.is_some() { 0.0 } else { race.unbeaten },
            crown_stands: self.crown.map(|_| race.unbeaten),
            title,
            prizes: by_seat(seats::prizes_by_turn(&quotas, players)),
        }
    }

    /// How many prizes are left, on average, after so many more throws.
    pub fn prizes_left_after(&self, throws: usize) -> f64 {
        let left = |(chance, count): (f64, usize)| {
            let mut hits = Binomial::new(chance);
            (0..throws).for_each(|_| hits.add_trial());
            hits.terms().map(|(won, chance)| chance * count.saturating_sub(won) as f64).sum::<f64>()
        };
        self.quotas().into_iter().map(left).sum()
    }
}
