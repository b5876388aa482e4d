use bobing_rules::{Game, Prizes, Tally, odds::Length};
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Result,
    batches::Batches,
    play::{customs, terms},
};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct SimulationQuery {
    pub games: u64,
    pub players: usize,
    pub seed: u64,
    pub pool: Option<Prizes>,
    pub rules: Option<String>,
    pub ending: Option<String>,
    pub laps: Option<u32>,
    pub customs: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Simulation {
    /// Fewer than asked for, if it was cancelled.
    pub games: u64,
    pub mean_rolls: f64,
    pub vacant_rate: f64,
    /// How many games took each number of throws, from 0.
    pub lengths: Vec<u64>,
}

/// The simulation that was last begun or cancelled. Any other stops.
#[derive(Default)]
pub(super) struct Latest {
    number: u64,
    games_played: u64,
}

impl Latest {
    pub(super) fn begin(&mut self) -> u64 {
        *self = Self { number: self.number + 1, games_played: 0 };
        self.number
    }

    pub(super) fn cancel(&mut self) {
        self.number += 1;
    }

    /// Counts a batch of games, if the simulation of that number is still wanted.
    pub(super) fn goes_on(&mut self, number: u64, games: u64) -> bool {
        let is_wanted = number == self.number;
        if is_wanted {
            self.games_played += games;
        }
        is_wanted
    }

    pub(super) fn games_played(&mut self) -> u64 {
        self.games_played
    }
}

/// A simulation played a batch at a time, for a host that must do other things on its one thread.
#[non_exhaustive]
pub struct SimulationRun {
    batches: Batches,
    start: Game,
    played: u64,
    tally: Tally,
}

impl SimulationRun {
    pub fn new(query: &SimulationQuery) -> Result<Self> {
        let batches = Batches::new(query.games, query.seed)?;
        let terms = terms(query.rules.as_deref(), query.ending.as_deref(), query.pool)?.with_laps(query.laps)?;
        let start = Game::new(query.players, terms.with_customs(customs(query.customs.as_deref())?))?;
        Ok(Self { batches, start, played: 0, tally: Tally::default() })
    }

    /// Answers `false` once every game has been played.
    pub fn play_batch(&mut self) -> bool {
        if self.played < self.batches.count() {
            let (games, mut rng) = self.batches.nth(self.played);
            self.tally = std::mem::take(&mut self.tally).plus(Tally::play(&self.start, games, &mut rng));
            self.played += 1;
        }
        self.played < self.batches.count()
    }

    pub fn so_far(&self) -> Simulation {
        summary(&self.tally)
    }
}

/// Plays on all cores. `go_on` hears of each batch of games played, and cancels by answering `false`.
pub fn simulate(query: &SimulationQuery, go_on: impl Fn(u64) -> bool + Sync) -> Result<Simulation> {
    let SimulationRun { batches, start, .. } = SimulationRun::new(query)?;
    let play = |games: u64, rng: &mut Xoshiro256PlusPlus| {
        let tally = Tally::play(&start, games, rng);
        go_on(games).then_some(tally)
    };
    Ok(summary(&batches.tally(play, Tally::plus)))
}

fn summary(tally: &Tally) -> Simulation {
    Simulation {
        games: tally.games,
        mean_rolls: Length::from_counts(&tally.lengths).spread().mean,
        vacant_rate: tally.rate(tally.vacant),
        lengths: tally.lengths.clone(),
    }
}
