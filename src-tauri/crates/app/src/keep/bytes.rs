//! A history as bytes, for a host without files. They are those of a backup's file.

use std::io::Read;

use rusqlite::{Connection, MAIN_DB};

use super::{
    backups,
    database::{self, SQLITE_MAGIC, blame_the_copy},
    photos,
};
use crate::{
    App, Error, Result,
    merge::MergeReport,
    store::{format, sql},
};

/// The two bytes of the header that ask for a write-ahead log, which a database in memory cannot have.
const LOG_KIND: std::ops::Range<usize> = 18..20;
const NO_LOG: [u8; 2] = [1, 1];

impl App {
    /// What [`App::back_up_to`] would write.
    pub fn back_up_to_bytes(&self) -> Result<Vec<u8>> {
        let mut copy = load(&self.store.connect()?.serialize(MAIN_DB)?)?;
        // What was deleted must not travel in the free pages.
        sql!("compact").run(&copy, [])?;
        photos::embed(&mut copy, |id| self.store.read_photo(id))?;
        Ok(copy.serialize(MAIN_DB)?.to_vec())
    }

    /// As [`App::merge`], given the file's content.
    pub fn merge_bytes(&self, bytes: &[u8]) -> Result<MergeReport> {
        let mut theirs = load(bytes).map_err(blame_the_copy)?;
        format::upgrade_copy(&mut theirs).map_err(blame_the_copy)?;
        photos::each_embedded(&theirs, |id, photo| self.store.keep_photo(id, photo)).map_err(blame_the_copy)?;
        self.merge_working_copy(&theirs)
    }
}

/// How many games a backup holds. One that is damaged or newer is refused.
pub fn games_in(bytes: &[u8]) -> Result<u32> {
    let db = load(bytes).map_err(blame_the_copy)?;
    if format::version(&db)? == 0 { Err(Error::NotAHistory) } else { backups::count_games(&db) }
}

/// A checked database in memory.
fn load(bytes: &[u8]) -> Result<Connection> {
    if !bytes.starts_with(SQLITE_MAGIC) {
        return Err(Error::NotAHistory);
    }
    let (before, after) = bytes.get(..LOG_KIND.start).zip(bytes.get(LOG_KIND.end..)).ok_or_else(database::lost)?;
    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact(MAIN_DB, before.chain(&NO_LOG[..]).chain(after), bytes.len(), false)?;
    db.pragma_update(None, "temp_store", "MEMORY")?;
    database::check(&db)?;
    Ok(db)
}
