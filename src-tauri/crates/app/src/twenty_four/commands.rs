use super::{Hint, NewTwentyFour, PointsAction, TwentyFour, set_up::TwentyFourDefaults};
use crate::{App, Result, Session, command::Command, commands, games::GameAt};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// What the set-up form starts from.
    fn twenty_four_defaults(_: &Session) -> Result<TwentyFourDefaults> {
        Ok(TwentyFourDefaults::default())
    }

    /// Draws the order of play and deals.
    fn new_twenty_four(app: &App, #[flatten] new: NewTwentyFour) -> Result<TwentyFour> {
        app.new_twenty_four(&new)
    }

    /// A game as the host's screen sees it: without the hands of phones and of the computer.
    fn twenty_four(app: &App, game_id: String) -> Result<TwentyFour> {
        app.twenty_four(&game_id)
    }

    /// Makes a move, edits the expression or works the clock.
    fn twenty_four_act(app: &App, #[flatten] at: GameAt, #[flatten] action: PointsAction) -> Result<TwentyFour> {
        app.twenty_four_act(&at, &action)
    }

    /// The best answer for the hand whose turn it is.
    fn twenty_four_hint(app: &App, #[flatten] at: GameAt) -> Result<Hint> {
        app.twenty_four_hint(&at)
    }
);
