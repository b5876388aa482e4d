use std::collections::BTreeMap;

use bobing_camel_up::{Camel, DIE_PAYS, Explanation, Position, RaceTally, SPACES, Ticket, TileSpot};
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
    /// The spaces next to a tile, which only that tile can be moved to. Empty too once the leg is over.
    pub shifts: Vec<TileSpot>,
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

/// Each place is the space that a tile leaves, if it lies already, and the space that it goes to.
fn tile_spots(now: &Position, places: impl Iterator<Item = (Option<i8>, i8)>) -> Result<Vec<TileSpot>> {
    let spot = |(from, to): (Option<i8>, i8)| -> Result<TileSpot> {
        Ok(from.map_or(Ok(*now), |from| now.with_tile(from, None))?.tile_spot(to)?)
    };
    cores::map(places.filter(|_| !now.is_leg_over()).collect(), spot).into_iter().collect()
}

impl App {
    pub fn camel_odds(&self) -> Result<CamelOdds> {
        let board = self.store.read(load)?;
        let now = board.position();
        let (leg, is_on) = (now.leg(), !now.is_leg_over());
        let shifts = (1..=SPACES).flat_map(|from| {
            now.tile_moves(from).filter(move |to| to.abs_diff(from) == 1).map(move |to| (Some(from), to))
        });
        Ok(CamelOdds {
            total: leg.total(),
            racers: Camel::racers().map(|camel| RacerOdds { camel, counts: leg.counts(camel).into() }).collect(),
            tickets: if is_on { board.tickets(&leg) } else { Vec::new() },
            tiles: tile_spots(&now, now.tile_spaces().map(|space| (None, space)))?,
            die: is_on.then_some(DIE_PAYS),
            shifts: tile_spots(&now, shifts)?,
        })
    }

    /// What the tile on a space would be worth wherever it may go, and where it is.
    pub fn camel_tile_moves(&self, from: i8) -> Result<Vec<TileSpot>> {
        let now = self.store.read(load)?.position();
        now.with_tile_moved(from, from)?;
        tile_spots(&now, now.tile_moves(from).chain([from]).map(|to| (Some(from), to)))
    }

    pub fn camel_race(&self) -> Result<RaceOdds> {
        race_odds(&self.store.read(load)?.position(), RACES_ON_SCREEN, 1)
    }

    /// `place` is 0 for first.
    pub fn camel_explain(&self, racer: Camel, place: usize) -> Result<Explanation> {
        Ok(self.store.read(load)?.position().explain(racer, place)?)
    }
}
