//! The figures behind the odds page.

use std::collections::BTreeMap;

use bobing_rules::{
    Dice, Game, MAX_PLAYERS, MIN_PLAYERS,
    odds::{Spread, Standing},
};
use serde::Serialize;
use ts_rs::TS;

use crate::{Result, play::terms};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Overview {
    /// The chance of each number of throws, from 0 to where it is no longer worth drawing.
    pub lengths: Vec<f64>,
    /// Rounds, for each number of players.
    pub rounds: Vec<(usize, Spread)>,
    /// The throws with exactly one 4, by the name of their level, most first.
    pub one_four: Vec<(&'static str, u32)>,
}

/// For the customary pool, played to the last prize.
pub fn overview(rules: Option<&str>) -> Result<Overview> {
    let terms = terms(rules, None, None)?;
    let throws = Standing::of(&Game::new(MIN_PLAYERS, terms)?).forecast().throws;
    let mut lengths = throws.chances();
    lengths.truncate(throws.spread().p99 * 6 / 5);

    let mut levels = BTreeMap::new();
    for dice in Dice::all().filter(|dice| dice.faces().iter().filter(|&&face| face == 4).count() == 1) {
        *levels.entry(terms.rules().level_name(terms.rules().rank(dice).level()).unwrap_or_default()).or_default() += 1;
    }
    let mut one_four: Vec<(&str, u32)> = levels.into_iter().collect();
    one_four.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    let rounds = (MIN_PLAYERS..=MAX_PLAYERS).map(|players| (players, throws.in_rounds(players, 0).spread())).collect();
    Ok(Overview { lengths, rounds, one_four })
}
