use super::{CardGame, CardGameQuery};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Card games, newest first.
    fn card_games(app: &App, #[flatten] query: CardGameQuery) -> Result<Vec<CardGame>> {
        app.card_games(&query)
    }

    /// One card game, of either kind.
    fn card_game(app: &App, game_id: String) -> Result<CardGame> {
        app.card_game(&game_id)
    }

    /// Moves a card game to the bin, or back.
    fn set_card_game_binned(app: &App, game_id: String, on: bool) -> Result<()> {
        app.set_card_game_binned(&game_id, on)
    }

    /// Makes this the game that the window reopens.
    fn mark_card_game_shown(app: &App, game_id: String) -> Result<()> {
        app.mark_card_game_shown(&game_id)
    }

    /// The card game that the window showed, if it can go on and no game of Bobing has been shown since.
    fn card_game_to_resume(app: &App) -> Result<Option<CardGame>> {
        app.card_game_to_resume()
    }
);
