use super::{Document, Language, PaperPreview};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// A document's markup, for a page that has `paper.css`.
    fn paper(app: &App, document: Document, language: Language) -> Result<String> {
        app.paper(&document, language)
    }

    /// As `paper`, but with only the beginning of a large banquet's lists.
    fn paper_preview(app: &App, document: Document, language: Language) -> Result<PaperPreview> {
        app.paper_preview(&document, language)
    }
);
