use super::resume::{self, Resume};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The game of any kind that the window reopens.
    fn to_resume(app: &App) -> Result<Option<Resume>> {
        app.store.read(|db| Ok(resume::candidates(db)?.into_iter().next()))
    }
);
