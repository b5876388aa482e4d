use super::{HistoryPage, HistoryQuery, PastGame, ReplayStep, Year, YearbookQuery, YearbookYear};
use super::{
    past_years::{PastYear, PastYearCheck},
    pasted::{self, PastedYears},
};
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

    /// Each year's counts and first entries, with their notes and photographs.
    fn yearbook(app: &App, #[flatten] query: YearbookQuery) -> Result<Vec<YearbookYear>> {
        app.yearbook(&query)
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

    /// Sorts text from a spreadsheet or a notes file into rows for `add_past_years`.
    fn pasted_years(_: &Session, text: String) -> Result<PastedYears> {
        pasted::read(&text)
    }

    /// How each row is understood, and all that is wrong with it. Stores nothing.
    fn check_past_years(app: &App, rows: Vec<PastYear>) -> Result<Vec<PastYearCheck>> {
        app.check_past_years(&rows)
    }

    /// Stores a game for each row, or none. A second game on one date is refused without `secondGames`.
    fn add_past_years(app: &App, rows: Vec<PastYear>, second_games: Option<bool>) -> Result<Vec<Game>> {
        app.add_past_years(&rows, second_games == Some(true))
    }

    /// Up to three stored games that a game of this date, or of this year, could be a repeat of.
    fn games_on_date(app: &App, date: String) -> Result<Vec<Game>> {
        app.games_on_date(&date)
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
