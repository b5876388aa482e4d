use base64::{Engine, prelude::BASE64_STANDARD};
use rusqlite::Connection;

use super::{Keepsakes, jpeg};
use crate::{
    App, Error, Result,
    edge::clock,
    games::origin,
    store::{columns, sql},
};

/// For one game or banquet. A merge may bring more.
pub(super) const MAX_PHOTOS: usize = 24;

/// The cover first, then as they were added.
pub(crate) fn photos_of(db: &Connection, id: &str) -> Result<Vec<String>> {
    sql!("photos").all(db, (origin(id), false), columns::value)
}

pub(super) fn removed_from(db: &Connection, id: &str) -> Result<Vec<String>> {
    sql!("photos").all(db, (origin(id), true), columns::value)
}

fn refuse_if_full(db: &Connection, id: &str, photo: &str) -> Result<()> {
    let shown = photos_of(db, id)?;
    let has_room = shown.len() < MAX_PHOTOS || shown.iter().any(|own| own == photo);
    if has_room { Ok(()) } else { Err(Error::TooManyPhotos { max: MAX_PHOTOS }) }
}

fn refuse_unknown_photo(db: &Connection, id: &str, photo: &str) -> Result<()> {
    let is_known = sql!("has_photo").exists(db, (origin(id), photo))?;
    if is_known { Ok(()) } else { Err(Error::bad_request("there is no such photograph there")) }
}

impl App {
    /// Adding the same one again brings it back if it was removed, and its file if that was lost.
    pub fn add_photo(&self, id: &str, jpeg: &[u8]) -> Result<Keepsakes> {
        jpeg::check(jpeg)?;
        let photo = jpeg::photo_id(jpeg);
        // The file comes first, so that the history never names one that was not written, and no throw waits for it.
        self.store.read(|db| super::refuse_if_unplayed(db, id).and_then(|()| refuse_if_full(db, id, &photo)))?;
        self.store.keep_photo(&photo, jpeg)?;
        self.edit_keepsakes(id, |db| {
            refuse_if_full(db, id, &photo)?;
            sql!("add_photo").run(db, (origin(id), &photo, clock::now_ms()))
        })
    }

    /// Its file stays, so that it can be brought back.
    pub fn set_photo_removed(&self, id: &str, photo: &str, removed: bool) -> Result<Keepsakes> {
        self.edit_keepsakes(id, |db| {
            refuse_unknown_photo(db, id, photo)?;
            if !removed {
                refuse_if_full(db, id, photo)?;
            }
            sql!("set_removed").run(db, (origin(id), photo, removed, clock::now_ms()))
        })
    }

    /// Makes it the one that the yearbook shows.
    pub fn choose_cover(&self, id: &str, photo: &str) -> Result<Keepsakes> {
        self.edit_keepsakes(id, |db| {
            refuse_unknown_photo(db, id, photo)?;
            sql!("choose_cover").run(db, (origin(id), photo, clock::now_ms()))
        })
    }

    /// A `data:` URL, or `None` if the file is missing or damaged.
    pub fn photo_url(&self, photo: &str) -> Option<String> {
        let bytes = self.store.read_photo(photo)?;
        Some(format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}
