//! The 王中王, and who came second and third.

use std::cmp::Reverse;

use bobing_rules::{Dice, Mark, PODIUM_PLACES, RuleSet};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::sittings::{Sitting, Sittings};
use crate::{Result, play::Game};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Medallist {
    /// Counted from 1.
    pub place: usize,
    pub name: String,
    pub person_id: Option<String>,
    /// Their best throw, if it was noted.
    pub dice: Option<Dice>,
    pub level_name: Option<&'static str>,
    /// The heat in which they earned it.
    pub game_id: String,
}

struct Placed {
    medallist: Medallist,
    marks: Vec<Mark>,
}

/// A heat's players, best first. A title contest places only its winner.
fn placed_in(db: &Connection, heat: &Sitting) -> Result<Vec<Placed>> {
    let game = Game::load(db, heat.key)?;
    let rules: RuleSet = game.rules.parse()?;
    let Some(holder) = &game.zhuangyuan else { return Ok(Vec::new()) };
    let seats = game.ranking.clone().filter(|seats| !seats.is_empty()).unwrap_or_else(|| vec![holder.seat]);
    let placed = seats.into_iter().enumerate().map(|(place, seat)| {
        let throws = game.ranked_throws.get(place).map(Vec::as_slice).unwrap_or_default();
        let best = throws.first().copied().flatten();
        let (dice, level_name) = match place {
            0 => (holder.dice, holder.level_name),
            _ => (best, best.and_then(|dice| rules.level_name(rules.rank(dice).level()))),
        };
        let (name, person_id) = (game.players[seat.0].name.clone(), game.players[seat.0].person_id.clone());
        let counted = throws.iter().take(game.laps.unwrap_or(1) as usize);
        Placed {
            medallist: Medallist { place: 0, name, person_id, dice, level_name, game_id: game.id.clone() },
            marks: counted.map(|&dice| Mark::of(rules, dice)).collect(),
        }
    });
    Ok(placed.collect())
}

impl Sittings {
    /// The one game of the final that has a champion, once no more rounds can follow.
    pub(super) fn deciding_heat(&self) -> Option<&Sitting> {
        let last = *self.finals().last()?;
        let mut won = last.iter().filter(|heat| heat.champion.is_some());
        won.next().filter(|_| won.next().is_none() && !last.iter().any(Sitting::is_in_play))
    }

    /// Empty until the final is decided. Where only two reach the last round, third is the best runner-up of the heats.
    pub(crate) fn podium(&self, db: &Connection) -> Result<Vec<Medallist>> {
        let Some(deciding) = self.deciding_heat() else { return Ok(Vec::new()) };
        let mut placed = placed_in(db, deciding)?;
        if let (true, [.., heats, _]) = (placed.len() == deciding.seats, &self.finals()[..]) {
            let mut runners_up = Vec::new();
            for heat in heats.iter().filter(|_| placed.len() < PODIUM_PLACES) {
                runners_up.extend(placed_in(db, heat)?.into_iter().nth(1));
            }
            runners_up.sort_by_key(|own| Reverse(own.marks.clone()));
            placed.extend(runners_up);
        }
        Ok((1..=PODIUM_PLACES).zip(placed).map(|(place, own)| Medallist { place, ..own.medallist }).collect())
    }
}
