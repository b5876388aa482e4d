use bobing_rules::Prizes;

use super::{
    Game, GameAt, HostAction, LogEntry, NewGame, RealThrow, Rolled, RulesCard, TableCard,
    terms::{TableTerms, TermsDraft},
};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Seats a game at revision 0. It becomes the one that the window reopens, and stops no other.
    fn new_game(app: &App, #[flatten] new: NewGame) -> Result<Game> {
        app.new_game(new)
    }

    /// Plays the next turn: with real `dice` (six faces, `"void"`, `"blank"` or a call such as `"erju"`), or else with
    /// virtual ones. With `seat` it is that seat's throw, and everyone before it threw a blank; one undo takes all back.
    fn roll(app: &App, #[flatten] at: GameAt, dice: Option<RealThrow>, seat: Option<usize>) -> Result<Rolled> {
        app.roll_for(&at, seat, dice.map(RealThrow::read).transpose()?)
    }

    /// Chooses real or virtual dice for one seat or, without `seat`, for the table.
    fn set_dice(app: &App, game_id: String, real: bool, seat: Option<usize>) -> Result<Game> {
        app.set_dice(&game_id, real, seat)
    }

    /// What an undo would take back now, oldest first.
    fn last_step(app: &App, game_id: String) -> Result<Vec<LogEntry>> {
        app.last_step(&game_id)
    }

    /// Takes back the latest action, also one that ended the game.
    fn undo(app: &App, #[flatten] at: GameAt) -> Result<Game> {
        app.undo(&at)
    }

    /// Ends a game early. Whoever holds the title keeps it.
    fn stop_game(app: &App, #[flatten] at: GameAt) -> Result<Game> {
        app.stop_game(&at)
    }

    /// Seats a latecomer, notes who is away, corrects a prize or the title, changes the customs or the game's length, or
    /// shares out what is left. With `bigTable`, a 13th player turns on that custom. `personId` is the known
    /// person that a latecomer is.
    fn host_action(
        app: &App,
        #[flatten] at: GameAt,
        #[flatten] action: HostAction,
        big_table: Option<bool>,
        person_id: Option<String>,
    ) -> Result<Game> {
        app.act_as_host(&at, &action, big_table.unwrap_or_default(), person_id.as_deref())
    }

    /// By seat, what sharing out would give now.
    fn share_out_preview(app: &App, game_id: String) -> Result<Vec<Prizes>> {
        app.share_out_preview(&game_id)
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

    /// The rules card of a game, or else of the `terms` in a set-up form.
    fn table_card(app: &App, game_id: Option<String>, terms: Option<TermsDraft>) -> Result<TableCard> {
        match game_id {
            Some(id) => app.game(&id)?.card(),
            None => app.card_of_terms(&terms.unwrap_or_default()),
        }
    }

    /// Checks the terms in a set-up form, drops those that do not apply, and says what they come to. More than
    /// 12 `players` add the custom `big-table`.
    fn table_terms(app: &App, #[flatten] draft: TermsDraft, players: Option<usize>) -> Result<TableTerms> {
        app.table_terms(&draft, players.unwrap_or_default())
    }
);
