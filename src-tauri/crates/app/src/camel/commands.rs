use bobing_camel_up::{Camel, Explanation, Step, TileSpot};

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

    /// The landings that the tile on a space can expect wherever it may be moved, and where it is.
    fn camel_tile_moves(app: &App, from: i8) -> Result<Vec<TileSpot>> {
        app.camel_tile_moves(from)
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
