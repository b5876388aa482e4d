use super::{Document, Language};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// A document's markup, for a page that has `paper.css`.
    fn paper(app: &App, document: Document, language: Language) -> Result<String> {
        app.paper(&document, language)
    }
);
