//! A note and photographs for a game or a banquet. The history only names each photograph; the keeper has its bytes.

mod commands;
mod jpeg;
mod notes;
mod photos;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Error, Result, games,
    store::{Family, sql},
};
pub(crate) use commands::COMMANDS;
pub(crate) use jpeg::{is_photo_id, photo_id};
pub(crate) use notes::{checked as check_note, note_of, set_note};
pub(crate) use photos::photos_of;

/// What is kept with a game, and shared by its copies, or with a banquet.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Keepsakes {
    pub note: Option<String>,
    /// Their ids, the cover first.
    pub photos: Vec<String>,
    /// Those that can be brought back.
    pub removed_photos: Vec<String>,
    pub max_note_characters: usize,
    pub max_photos: usize,
    /// Of a photograph's longer side.
    pub max_pixels: u16,
    pub max_bytes: usize,
}

impl Keepsakes {
    fn load(db: &Connection, id: &str) -> Result<Self> {
        Ok(Self {
            note: note_of(db, id)?,
            photos: photos_of(db, id)?,
            removed_photos: photos::removed_from(db, id)?,
            max_note_characters: notes::MAX_CHARACTERS,
            max_photos: photos::MAX_PHOTOS,
            max_pixels: jpeg::MAX_PIXELS,
            max_bytes: jpeg::MAX_BYTES,
        })
    }
}

fn refuse_unknown(db: &Connection, id: &str) -> Result<()> {
    if sql!("is_banquet").exists(db, [id])? { Ok(()) } else { games::key_of(db, Family::Bobing, id).map(drop) }
}

/// A banquet's game that nobody has played gives way to another computer's seating, and would take its keepsakes along.
fn refuse_if_unplayed(db: &Connection, id: &str) -> Result<()> {
    if sql!("is_banquet").exists(db, [id])? {
        return Ok(());
    }
    let key = games::key_of(db, Family::Bobing, id)?;
    if sql!("is_unplayed_table").exists(db, [key])? { Err(Error::TableNotPlayed) } else { Ok(()) }
}

impl App {
    /// `id` is a game's or a banquet's.
    pub fn keepsakes(&self, id: &str) -> Result<Keepsakes> {
        self.store.read(|db| refuse_unknown(db, id).and_then(|()| Keepsakes::load(db, id)))
    }

    fn edit_keepsakes(&self, id: &str, edit: impl FnOnce(&Connection) -> Result<()>) -> Result<Keepsakes> {
        self.store.write(|db| {
            refuse_if_unplayed(db, id)?;
            edit(db)?;
            Keepsakes::load(db, id)
        })
    }
}
