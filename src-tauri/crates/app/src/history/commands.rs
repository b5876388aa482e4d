use super::{HistoryPage, HistoryQuery, PastGame, ReplayStep, Year};
use crate::{App, Result, Session, command::Command, commands, play::Game};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// A page of games of Bobing, newest first, unfinished ones included.
    fn history(app: &App, #[flatten] query: HistoryQuery) -> Result<HistoryPage> {
        app.history(&query)
    }

    /// The years that have games, newest first.
    fn years(app: &App) -> Result<Vec<Year>> {
        app.years()
    }

    /// The date of a year's festival.
    fn mid_autumn(_: &Session, year: i16) -> Result<Option<String>> {
        Ok(super::mid_autumn(year))
    }

    /// A game's log, with how things stood after each entry.
    fn replay(app: &App, game_id: String) -> Result<Vec<ReplayStep>> {
        app.replay(&game_id)
    }

    /// Stores the result of a game that was played without the app.
    fn add_past_game(app: &App, #[flatten] past: PastGame) -> Result<Game> {
        app.add_past_game(past)
    }

    /// Corrects any stored result. Where there are throws, other counts or another holder replace theirs, and the log stays.
    fn edit_past_game(app: &App, game_id: String, #[flatten] past: PastGame) -> Result<Game> {
        app.edit_past_game(&game_id, &past)
    }

    /// Takes back a result that was typed over a game's throws or at a banquet's table.
    fn withdraw_result(app: &App, game_id: String) -> Result<Game> {
        app.withdraw_result(&game_id)
    }

    /// A blank title leaves the game untitled.
    fn retitle_game(app: &App, game_id: String, title: String) -> Result<Game> {
        app.retitle_game(&game_id, &title)
    }

    /// Moves a game to the bin.
    fn delete_game(app: &App, game_id: String) -> Result<Game> {
        app.delete_game(&game_id)
    }

    /// Brings a game back from the bin.
    fn restore_game(app: &App, game_id: String) -> Result<Game> {
        app.restore_game(&game_id)
    }

    /// The deleted games, most recently deleted first.
    fn bin(app: &App) -> Result<Vec<Game>> {
        app.bin()
    }
);
