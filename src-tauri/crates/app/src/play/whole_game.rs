use bobing_rules::{Dice, Status, Throw};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Game, NewGame};
use crate::{App, Error, Result};

/// Where a whole game's throws come from.
#[derive(Clone, Copy, Debug)]
pub enum Throws<'a> {
    /// Too few leave the game in play.
    Real(&'a [Throw]),
    /// Virtual dice to the end. A seed gives the same game on every computer.
    Virtual { seed: Option<u64> },
}

impl App {
    /// Seats and plays a game in one step: all of it is stored, or none.
    pub fn play_whole_game(&self, new: NewGame, throws: Throws) -> Result<Game> {
        let game = self.store.write(|db| {
            let mut table = new.insert(db)?;
            match throws {
                Throws::Real(throws) => {
                    for (used, &throw) in throws.iter().enumerate() {
                        if table.log.game().status() != Status::Playing {
                            return Err(Error::TooManyThrows { used });
                        }
                        table.throw(db, throw, false).map_err(|error| match error {
                            Error::Rule(bobing_rules::RuleError::FacesNeeded) => Error::BlankInLastLap { used },
                            other => other,
                        })?;
                    }
                }
                Throws::Virtual { seed } => {
                    let mut rng = seed.map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64);
                    while table.log.game().status() == Status::Playing {
                        table.throw(db, Throw::Dice(Dice::roll(&mut rng)), true)?;
                    }
                }
            }
            table.save_result(db)?;
            Game::load(db, table.key)
        })?;
        Ok(self.back_up_if_over(game))
    }
}
