//! The moves of a game in play. Each names the revision that it saw, so a retry counts once.

use bobing_rules::{Dice, Noted, RuleError, Seat, Status, Step, Throw};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Game, GameAt, Outcome, dice_choice, event::Event, table::Table};
use crate::{App, Change, Error, Result, games, store::Family};

/// Real dice as they arrive in JSON, not yet checked.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(type = r#"Array<number> | string"#)]
pub struct RealThrow(Value);

impl RealThrow {
    pub(crate) fn read(self) -> Result<Noted> {
        match &self.0 {
            Value::String(text) => Ok(text.parse()?),
            _ => Throw::try_from(self).map(Noted::Throw),
        }
    }
}

impl TryFrom<RealThrow> for Throw {
    type Error = Error;

    fn try_from(RealThrow(value): RealThrow) -> Result<Self> {
        let face = |value: &Value| {
            let face = value.as_u64().and_then(|number| u8::try_from(number).ok());
            face.ok_or_else(|| RuleError::BadFace { found: value.to_string() })
        };
        match value {
            Value::Array(values) => {
                let faces = values.iter().map(face).collect::<std::result::Result<Vec<u8>, _>>()?;
                Ok(Self::Dice(faces.as_slice().try_into()?))
            }
            Value::String(text) => Ok(text.parse()?),
            _ => Err(Error::bad_request(r#"dice must be six faces, "void", "blank" or a prize such as "erju""#)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Rolled {
    pub game: Game,
    pub outcome: Outcome,
    /// Those of the players before the named seat, oldest first.
    pub blanks: Vec<Outcome>,
}

impl Table {
    /// Answers with the number of throws, the blanks before `seat`'s included.
    pub(crate) fn throw(&mut self, db: &Connection, seat: Option<usize>, real: Option<Noted>) -> Result<usize> {
        let blanks = seat.map(|seat| self.log.game().blanks_before(Seat(seat))).transpose()?.unwrap_or_default();
        if let (None, Some(thrower)) = (real, seat.map(Seat).or(self.log.game().turn())) {
            dice_choice::refuse_virtual_dice(db, self.key, thrower)?;
        }
        self.append(db, blanks.iter().map(|&blank| Event::now(Step::Throw(blank))))?;
        let noted = real.unwrap_or_else(|| Throw::Dice(Dice::roll(&mut rand::rng())).into());
        let step = Step::Throw(self.log.game().referee(noted)?);
        self.append(db, [Event { drawn: real.is_none(), follows: !blanks.is_empty(), ..Event::now(step) }])?;
        Ok(blanks.len() + 1)
    }
}

impl App {
    /// Plays the next turn with real dice or, given `None`, with virtual ones.
    pub fn roll(&self, at: &GameAt, real: Option<Throw>) -> Result<Rolled> {
        self.roll_for(at, None, real.map(Noted::Throw))
    }

    /// With `seat`, everyone whose turn comes before that seat's threw a blank.
    pub(crate) fn roll_for(&self, at: &GameAt, seat: Option<usize>, real: Option<Noted>) -> Result<Rolled> {
        let (game, mut throws) = self.make_move(at, |db, table| {
            let count = table.throw(db, seat, real)?;
            Ok(table.latest_throws().take(count).collect::<Vec<_>>())
        })?;
        let blanks = throws.drain(1..).rev().collect();
        Ok(Rolled { game, outcome: throws.remove(0), blanks })
    }

    /// Takes back the latest action, also one that ended the game.
    pub fn undo(&self, at: &GameAt) -> Result<Game> {
        self.act(at, Step::Undo)
    }

    /// Ends the game early. Whoever holds the title keeps it.
    pub fn stop_game(&self, at: &GameAt) -> Result<Game> {
        self.act(at, Step::Stop)
    }

    pub(crate) fn back_up_if_over(&self, game: Game) -> Game {
        if game.status != Status::Playing {
            self.store.back_up_soon();
        }
        game
    }

    fn act(&self, at: &GameAt, step: Step) -> Result<Game> {
        Ok(self.make_move(at, |db, table| table.append(db, [Event::now(step)]))?.0)
    }

    pub(super) fn make_move<T>(
        &self,
        at: &GameAt,
        step: impl FnOnce(&Connection, &mut Table) -> Result<T>,
    ) -> Result<(Game, T)> {
        self.make_move_in(&at.game_id, Some(at), step)
    }

    /// Without `seen`, the move is made at whatever revision the game has.
    pub(crate) fn make_move_in<T>(
        &self,
        id: &str,
        seen: Option<&GameAt>,
        step: impl FnOnce(&Connection, &mut Table) -> Result<T>,
    ) -> Result<(Game, T)> {
        let (game, value) = self.store.write(|db| {
            let (game, value) = self.move_within(db, id, |db, table| {
                seen.map(|at| at.check(table.revision())).transpose()?;
                step(db, table)
            })?;
            db.change = Change::of_game(id, game.revision);
            Ok((game, value))
        })?;
        Ok((self.back_up_if_over(game), value))
    }

    /// As part of the caller's transaction.
    pub(crate) fn move_within<T>(
        &self,
        db: &Connection,
        id: &str,
        step: impl FnOnce(&Connection, &mut Table) -> Result<T>,
    ) -> Result<(Game, T)> {
        self.with_table(db, id, |table| {
            games::refuse_if_binned(db, Family::Bobing, table.key)?;
            let value = step(db, table)?;
            table.save_result(db)?;
            Ok((Game::load_after_change(db, table.key)?, value))
        })
    }
}
