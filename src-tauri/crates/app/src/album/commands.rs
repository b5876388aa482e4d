use base64::{Engine, prelude::BASE64_STANDARD};

use super::Keepsakes;
use crate::{App, Error, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The note and photographs of a game or a banquet, and their limits.
    fn keepsakes(app: &App, id: String) -> Result<Keepsakes> {
        app.keepsakes(&id)
    }

    /// A blank text clears the note.
    fn set_note(app: &App, id: String, text: String) -> Result<Keepsakes> {
        app.set_note(&id, &text)
    }

    /// Adds a JPEG, given in base64 and already scaled down.
    fn add_photo(app: &App, id: String, jpeg: String) -> Result<Keepsakes> {
        app.add_photo(&id, &BASE64_STANDARD.decode(jpeg).map_err(|_| Error::NotAPhoto)?)
    }

    /// Removes a photograph, or brings it back.
    fn set_photo_removed(app: &App, id: String, photo_id: String, on: bool) -> Result<Keepsakes> {
        app.set_photo_removed(&id, &photo_id, on)
    }

    /// Puts a photograph first, where the yearbook shows it.
    fn choose_cover(app: &App, id: String, photo_id: String) -> Result<Keepsakes> {
        app.choose_cover(&id, &photo_id)
    }

    /// A photograph as a `data:` URL, or `null` if its file is missing or damaged.
    #[marked(Projector)]
    fn photo(app: &App, photo_id: String) -> Result<Option<String>> {
        Ok(app.photo_url(&photo_id))
    }
);
