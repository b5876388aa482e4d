use bobing_camel_up::{Camel, Explanation, Step};

use super::{CamelBoard, CamelOdds, RaceOdds};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The board as it stands.
    fn camel_board(app: &App) -> Result<CamelBoard> {
        app.camel_board()
    }

    /// Makes one change to the board.
    fn camel_step(app: &App, #[flatten] step: Step) -> Result<CamelBoard> {
        app.camel_step(step)
    }

    /// Takes back the latest step.
    fn camel_undo(app: &App) -> Result<CamelBoard> {
        app.camel_undo()
    }

    /// The exact odds of the present leg, and what each action is worth.
    fn camel_odds(app: &App) -> Result<CamelOdds> {
        app.camel_odds()
    }

    /// Who wins and who loses the race, by simulation.
    fn camel_race(app: &App) -> Result<RaceOdds> {
        app.camel_race()
    }

    /// How a camel comes to end the leg in a place; 0 is first.
    fn camel_explain(app: &App, camel: Camel, place: usize) -> Result<Explanation> {
        app.camel_explain(camel, place)
    }
);
