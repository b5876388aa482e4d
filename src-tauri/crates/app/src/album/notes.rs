use rusqlite::Connection;

use super::Keepsakes;
use crate::{
    App, Error, Result,
    edge::clock,
    games::origin,
    store::{columns, sql},
    text,
};

pub(super) const MAX_CHARACTERS: usize = 2000;

pub(crate) fn note_of(db: &Connection, id: &str) -> Result<Option<String>> {
    sql!("note").first(db, [origin(id)], columns::value)
}

/// A blank note clears it. The same note again is no edit, so it cannot outdate one made on another computer.
pub(crate) fn set_note(db: &Connection, id: &str, note: &str) -> Result<()> {
    let note = checked(note)?;
    if note == note_of(db, id)?.unwrap_or_default() {
        return Ok(());
    }
    sql!("set_note").run(db, (origin(id), note, clock::now_ms()))
}

pub(crate) fn checked(typed: &str) -> Result<String> {
    let note = typed.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ").trim().to_owned();
    let start = || text::unmarked(&text::tidy(&note)).chars().take(12).chain(['…']).collect();
    if note.chars().count() > MAX_CHARACTERS {
        return Err(Error::TextTooLong { text: start(), max: MAX_CHARACTERS });
    }
    if note.chars().any(|character| character.is_control() && character != '\n') {
        return Err(Error::ControlCharacter { text: start() });
    }
    Ok(if text::tidy(&note).is_empty() { String::new() } else { note })
}

impl App {
    /// `id` is a game's or a banquet's. A blank note clears it.
    pub fn set_note(&self, id: &str, note: &str) -> Result<Keepsakes> {
        self.edit_keepsakes(id, |db| set_note(db, id, note))
    }
}
