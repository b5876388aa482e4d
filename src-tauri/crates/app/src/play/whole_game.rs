use bobing_rules::{Dice, Noted, RuleError, Status, Step, Throw};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rusqlite::Connection;

use super::{Event, Game, NewGame, Table};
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
        match throws {
            Throws::Real(throws) => self.play_noted(new, &throws.iter().copied().map(Noted::Throw).collect::<Vec<_>>()),
            Throws::Virtual { seed } => self.seat_and_play(&new, |db, table| {
                let mut rng = seed.map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64);
                while table.log.game().status() == Status::Playing {
                    let verdict = table.log.game().referee(Throw::Dice(Dice::roll(&mut rng)).into())?;
                    table.append(db, [Event { drawn: true, ..Event::now(Step::Throw(verdict)) }])?;
                }
                Ok(())
            }),
        }
    }

    /// As [`Self::play_whole_game`], from a referee's notes, which may hold called throws.
    pub fn play_noted(&self, new: NewGame, throws: &[Noted]) -> Result<Game> {
        self.seat_and_play(&new, |db, table| {
            for (used, &noted) in throws.iter().enumerate() {
                let verdict = table.log.game().referee(noted).map_err(|error| match error {
                    RuleError::GameOver => Error::TooManyThrows { used },
                    RuleError::FacesNeeded => Error::BlankInLastLap { used },
                    other => other.into(),
                })?;
                table.append(db, [Event::now(Step::Throw(verdict))])?;
            }
            Ok(())
        })
    }

    fn seat_and_play(&self, new: &NewGame, play: impl FnOnce(&Connection, &mut Table) -> Result<()>) -> Result<Game> {
        let game = self.store.write(|db| {
            let mut table = new.insert(db)?;
            play(db, &mut table)?;
            table.save_result(db)?;
            Game::load(db, table.key)
        })?;
        Ok(self.back_up_if_over(game))
    }
}
