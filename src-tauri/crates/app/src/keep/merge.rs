//! Adding another computer's history to ours. Merging twice adds nothing twice.

use std::{fs, io::Read, path::Path};

use rusqlite::{Connection, MAIN_DB};
use serde::Serialize;
use ts_rs::TS;

use super::{backups, merge_card_games, merge_games, merge_parties, merge_people};
use crate::{App, Error, Result, store::format};

const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MergeReport {
    pub added: u32,
    /// Games that had been played further on the other computer.
    pub extended: u32,
    pub unchanged: u32,
    /// The ids given to games that went on differently on each computer. Ours are kept too.
    pub diverged: Vec<String>,
    pub diverged_card_games: Vec<String>,
}

impl App {
    /// Adds the games in a backup or another computer's database, which is only read.
    pub fn merge(&self, path: &Path) -> Result<MergeReport> {
        self.refuse_own_file(path)?;
        let scratch = tempfile::tempdir()?;
        let theirs = working_copy(path, &scratch.path().join("theirs.sqlite3")).map_err(blame_the_copy)?;
        let report = self.store.write(|ours| {
            let people = merge_people::merge(&theirs, ours)?;
            let mut report = merge_games::merge(&theirs, ours, &people, &merge_parties::merge(&theirs, ours)?)?;
            merge_card_games::merge(&theirs, ours, &people, &mut report)?;
            Ok(report)
        });
        // Ours may be the damaged one, and then it is ours that must be recovered.
        let report = report.map_err(|error| self.check_history().err().unwrap_or_else(|| blame_the_copy(error)))?;
        self.backups.request();
        Ok(report)
    }
}

fn blame_the_copy(error: Error) -> Error {
    if matches!(error, Error::Damaged { .. }) { Error::DamagedCopy } else { error }
}

/// A checked copy of the file, in our format.
fn working_copy(path: &Path, scratch: &Path) -> Result<Connection> {
    let mut start = Vec::new();
    fs::File::open(path)?.take(SQLITE_MAGIC.len() as u64).read_to_end(&mut start)?;
    if start != SQLITE_MAGIC {
        return Err(Error::NotAHistory);
    }
    // SQLite's own copy includes a write-ahead log, but it cannot open such a file on a read-only disk.
    if backups::open_read_only(path).and_then(|source| Ok(source.backup(MAIN_DB, scratch, None::<fn(_)>)?)).is_err() {
        fs::write(scratch, fs::read(path)?)?;
    }
    let mut copy = Connection::open(scratch)?;
    backups::check(&copy)?;
    format::upgrade_copy(&mut copy)?;
    Ok(copy)
}
