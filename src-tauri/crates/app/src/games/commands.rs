use super::resume::{self, Resume};
use crate::{App, Result, Session, command::Command, commands, store::Family};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The game of any kind that the window reopens.
    fn to_resume(app: &App) -> Result<Option<Resume>> {
        app.store.read(|db| Ok(resume::candidates(db)?.into_iter().next()))
    }

    /// The ids of a game's other copies, which went differently on another computer. The one that counts is first.
    fn rival_copies(app: &App, game_id: String, cards: Option<bool>) -> Result<Vec<String>> {
        app.rival_copies(family(cards), &game_id)
    }

    /// Makes this copy of a game the one that counts. `cards` says that it is a card game.
    fn count_copy(app: &App, game_id: String, cards: Option<bool>) -> Result<()> {
        app.count_copy(family(cards), &game_id)
    }
);

fn family(cards: Option<bool>) -> Family {
    if cards == Some(true) { Family::Cards } else { Family::Bobing }
}
