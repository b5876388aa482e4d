use std::collections::BTreeMap;

use bobing_camel_up::{Camel, DIE_PAYS, Explanation, Position, RaceTally, Ticket, TileSpot};
use serde::Serialize;
use ts_rs::TS;

use super::board::load;
use crate::{App, Result, batches::Batches, edge::cores};

/// Good to a fifth of a percentage point, and quick enough to follow every die.
const RACES_ON_SCREEN: u64 = 250_000;

/// The exact odds of the present leg, and what each action is worth in coins.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct CamelOdds {
    /// The equally likely ways for the dice to come out.
    pub total: u32,
    pub racers: Vec<RacerOdds>,
    /// These three are empty once the leg is over.
    pub tickets: Vec<Ticket>,
    pub tiles: Vec<TileSpot>,
    pub die: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct RacerOdds {
    pub camel: Camel,
    /// In how many of the ways it ends in each place, from first to last.
    pub counts: Vec<u32>,
}

/// An estimate: each share is within `margin` of the truth at least 95 times in 100.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct RaceOdds {
    pub winner: BTreeMap<Camel, f64>,
    pub loser: BTreeMap<Camel, f64>,
    pub margin: f64,
    pub races: u64,
}

/// Runs so many races on all cores. The result depends on the seed, and not on the threads.
pub fn race_odds(position: &Position, races: u64, seed: u64) -> Result<RaceOdds> {
    let tally = Batches::new(races, seed)?.tally(|races, rng| Some(position.race(races, rng)), RaceTally::plus);
    let shares = |counts: &[u64]| {
        Camel::racers().zip(counts).map(|(racer, &count)| (racer, count as f64 / races as f64)).collect()
    };
    let margin = if position.is_race_over() { 0.0 } else { tally.margin() };
    Ok(RaceOdds { winner: shares(&tally.wins), loser: shares(&tally.losses), margin, races })
}

impl App {
    pub fn camel_odds(&self) -> Result<CamelOdds> {
        let board = self.store.read(load)?;
        let now = board.position();
        let (leg, is_on) = (now.leg(), !now.is_leg_over());
        let spaces: Vec<i8> = now.tile_spaces().filter(|_| is_on).collect();
        Ok(CamelOdds {
            total: leg.total(),
            racers: Camel::racers().map(|camel| RacerOdds { camel, counts: leg.counts(camel).into() }).collect(),
            tickets: if is_on { board.tickets(&leg) } else { Vec::new() },
            tiles: cores::map(spaces, |space| Ok(now.tile_spot(space)?)).into_iter().collect::<Result<_>>()?,
            die: is_on.then_some(DIE_PAYS),
        })
    }

    pub fn camel_race(&self) -> Result<RaceOdds> {
        race_odds(&self.store.read(load)?.position(), RACES_ON_SCREEN, 1)
    }

    /// `place` is 0 for first.
    pub fn camel_explain(&self, racer: Camel, place: usize) -> Result<Explanation> {
        Ok(self.store.read(load)?.position().explain(racer, place)?)
    }
}
