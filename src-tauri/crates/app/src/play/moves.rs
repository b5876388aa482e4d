//! The moves of a game in play. Each names the revision that it saw, so a retry counts once.

use bobing_rules::{Action, Dice, RuleError, Status, Throw};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Game, GameAt, Outcome, event::Event, table::Table};
use crate::{App, Change, Error, Result, games, store::Family};

/// Real dice as they arrive in JSON, not yet checked.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(type = r#"Array<number> | "void" | "blank""#)]
pub struct RealThrow(Value);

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
            _ => Err(Error::bad_request(r#"dice must be six faces, "void" or "blank""#)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Rolled {
    pub game: Game,
    pub outcome: Outcome,
}

impl App {
    /// Plays the next turn with real dice or, given `None`, with virtual ones.
    pub fn roll(&self, at: &GameAt, real: Option<Throw>) -> Result<Rolled> {
        let (game, outcome) = self.make_move(at, |db, table| {
            let before = table.log.game().clone();
            let judged = before.judge(real.unwrap_or_else(|| Throw::Dice(Dice::roll(&mut rand::rng()))))?;
            let event = Event::now(Action::Throw(judged), real.is_none());
            table.append(db, event)?;
            Ok(Outcome::new(&event, judged, &before))
        })?;
        Ok(Rolled { game, outcome })
    }

    /// Takes back the latest action, also one that ended the game.
    pub fn undo(&self, at: &GameAt) -> Result<Game> {
        self.act(at, Action::Undo)
    }

    /// Ends the game early. Whoever holds the title keeps it.
    pub fn stop_game(&self, at: &GameAt) -> Result<Game> {
        self.act(at, Action::Stop)
    }

    pub(crate) fn back_up_if_over(&self, game: Game) -> Game {
        if game.status != Status::Playing {
            self.store.back_up_soon();
        }
        game
    }

    fn act(&self, at: &GameAt, action: Action) -> Result<Game> {
        Ok(self.make_move(at, |db, table| table.append(db, Event::now(action, false)))?.0)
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
            let (game, value) = self.with_table(db, id, |table| {
                games::refuse_if_binned(db, Family::Bobing, table.key)?;
                seen.map(|at| at.check(table.revision())).transpose()?;
                let value = step(db, table)?;
                table.save_result(db)?;
                Ok((Game::load(db, table.key)?, value))
            })?;
            db.change = Change::of_game(id, game.revision);
            Ok((game, value))
        })?;
        Ok((self.back_up_if_over(game), value))
    }
}
