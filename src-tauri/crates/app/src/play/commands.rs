use super::{
    Game, GameAt, HostAction, LogEntry, NewGame, RealThrow, Rolled, RulesCard,
    terms::{TableTerms, TermsDraft},
};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Seats a game at revision 0. It becomes the one that the window reopens, and stops no other.
    fn new_game(app: &App, #[flatten] new: NewGame) -> Result<Game> {
        app.new_game(new)
    }

    /// Plays the next turn: with real `dice` (six faces, `"void"` or `"blank"`), or else with virtual ones.
    fn roll(app: &App, #[flatten] at: GameAt, dice: Option<RealThrow>) -> Result<Rolled> {
        app.roll(&at, dice.map(TryInto::try_into).transpose()?)
    }

    /// Takes back the latest action, also one that ended the game.
    fn undo(app: &App, #[flatten] at: GameAt) -> Result<Game> {
        app.undo(&at)
    }

    /// Ends a game early. Whoever holds the title keeps it.
    fn stop_game(app: &App, #[flatten] at: GameAt) -> Result<Game> {
        app.stop_game(&at)
    }

    /// Seats a latecomer, notes who is away, or corrects a prize or the title.
    fn host_action(app: &App, #[flatten] at: GameAt, #[flatten] action: HostAction) -> Result<Game> {
        app.host_action(&at, &action)
    }

    /// A game as it stands.
    #[marked(Projector)]
    fn game(app: &App, game_id: String) -> Result<Game> {
        app.game(&game_id)
    }

    /// All that has happened in a game and was not undone, oldest first; with `last`, only so many of the latest.
    #[marked(Projector)]
    fn game_log(app: &App, game_id: String, last: Option<usize>) -> Result<Vec<LogEntry>> {
        app.map_log(&game_id, last, |entry, _, _| entry)
    }

    /// Makes this the game that the window reopens.
    fn mark_shown(app: &App, game_id: String) -> Result<()> {
        app.mark_shown(&game_id)
    }

    /// The game of Bobing that the window last showed or created, if it is unfinished.
    fn game_to_resume(app: &App) -> Result<Option<Game>> {
        app.game_to_resume()
    }

    /// A rule set's levels and customary pool, and the rule sets and endings that there are.
    fn rules_card(_: &Session, rules: Option<String>) -> Result<RulesCard> {
        super::rules_card(rules.as_deref())
    }

    /// Checks the terms in a set-up form, drops those that do not apply, and says what they come to.
    fn table_terms(app: &App, #[flatten] draft: TermsDraft) -> Result<TableTerms> {
        app.table_terms(&draft)
    }
);
