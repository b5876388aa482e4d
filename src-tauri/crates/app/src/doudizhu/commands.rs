use bobing_doudizhu::{Action, Rank, Reading};

use super::{Doudizhu, NewDoudizhu, defaults::DoudizhuDefaults};
use crate::{App, Result, Session, command::Command, commands, games::GameAt};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The settings that a new sheet starts with, and the usual bases.
    fn doudizhu_defaults(_: &Session) -> Result<DoudizhuDefaults> {
        Ok(DoudizhuDefaults::default())
    }

    /// Starts a score sheet for three.
    fn new_doudizhu(app: &App, #[flatten] new: NewDoudizhu) -> Result<Doudizhu> {
        app.new_doudizhu(&new)
    }

    /// A score sheet as it stands, with the actions that it offers.
    fn doudizhu(app: &App, game_id: String) -> Result<Doudizhu> {
        app.doudizhu(&game_id)
    }

    /// Takes one of the actions on offer.
    fn doudizhu_act(app: &App, #[flatten] at: GameAt, #[flatten] action: Action) -> Result<Doudizhu> {
        app.doudizhu_act(&at, &action)
    }

    /// The ways in which whoever's turn it is can play these cards. Those that competition rules forbid are `casual`.
    fn doudizhu_readings(app: &App, game_id: String, cards: Vec<Rank>) -> Result<Vec<Reading>> {
        app.doudizhu_check(&game_id, &cards)
    }
);
