//! The file's format version, and numbered upgrades to it. A released migration is never edited.

use std::path::Path;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use super::{DATABASE, connect};
use crate::{Error, Result};

const MIGRATIONS: &[M] = &[M::up(include_str!("migrations/001-games.sql"))];
const CURRENT: u32 = MIGRATIONS.len() as u32;

pub(super) fn is_current(data_dir: &Path) -> Result<bool> {
    let path = data_dir.join(DATABASE);
    Ok(path.exists() && version(&connect(&path)?)? == CURRENT)
}

/// Creates or upgrades the database. The caller holds the exclusive lock.
pub(super) fn upgrade(data_dir: &Path) -> Result<()> {
    let mut connection = connect(&data_dir.join(DATABASE))?;
    version(&connection)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::damaged(other),
    })
}

/// The file's format version; a newer one than ours is refused.
fn version(connection: &Connection) -> Result<u32> {
    let found = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found > CURRENT { Err(Error::NewerFormat { found, supported: CURRENT }) } else { Ok(found) }
}
