//! Opening another computer's file, to merge it.

use std::{fs, io::Read, path::Path};

use rusqlite::Connection;

use super::{
    database::{self, SQLITE_MAGIC, blame_the_copy},
    photos, untouched,
};
use crate::{
    App, Error, Result,
    merge::{self, MergeReport},
    store::format,
};

impl App {
    /// Adds the games in a backup or another computer's database, which is only read.
    pub fn merge(&self, path: &Path) -> Result<MergeReport> {
        let folder = self.folder()?;
        folder.refuse_own_file(path)?;
        self.cannot_save().map_or(Ok(()), Err)?;
        let scratch = tempfile::tempdir()?;
        let theirs = working_copy(path, &scratch.path().join("theirs.sqlite3")).map_err(blame_the_copy)?;
        photos::take_from(path, &theirs, &folder.path).map_err(blame_the_copy)?;
        self.merge_working_copy(&theirs)
    }

    pub(super) fn merge_working_copy(&self, theirs: &Connection) -> Result<MergeReport> {
        let report = merge::merge(theirs, &self.store);
        // Ours may be the damaged one, and then it is ours that must be recovered.
        let report = report.map_err(|error| self.check_history().err().unwrap_or_else(|| blame_the_copy(error)))?;
        self.store.back_up_soon();
        Ok(report)
    }
}

/// A checked copy of the file, in our format.
fn working_copy(path: &Path, scratch: &Path) -> Result<Connection> {
    let mut start = Vec::new();
    fs::File::open(path)?.take(SQLITE_MAGIC.len() as u64).read_to_end(&mut start)?;
    if start != SQLITE_MAGIC {
        return Err(Error::NotAHistory);
    }
    let mut copy = Connection::open(scratch)?;
    untouched::copy_into(path, &mut copy)?;
    database::check(&copy)?;
    format::upgrade_copy(&mut copy)?;
    Ok(copy)
}
