//! The file's format version, and numbered upgrades to it. A released migration is never edited.

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookError, HookResult, M, Migrations};

use super::{columns, sql};
use crate::{Error, Result};

pub(crate) const CURRENT: u32 = 5;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BoBi");

pub(crate) fn migrations() -> [M<'static>; CURRENT as usize] {
    [
        M::up(include_str!("migrations/001-games.sql")),
        M::up(include_str!("migrations/002-parties.sql")),
        M::up(include_str!("migrations/003-phones-and-side-games.sql")),
        M::up_with_hook(include_str!("migrations/004-the-real-evening.sql"), fill_name_keys),
        M::up(include_str!("migrations/005-the-whole-night.sql")),
    ]
}

/// SQLite knows neither the case nor the width of most letters.
fn fill_name_keys(db: &Transaction) -> HookResult {
    let fill = || -> Result<()> {
        let people = sql!("names").all(db, [], |row| Ok(<(i64, String)>::try_from(row)?))?;
        people.iter().try_for_each(|(key, name)| sql!("set_name_key").run(db, (columns::name_key(name), key)))
    };
    fill().map_err(|error| HookError::Hook(error.to_string()))
}

/// Brings a scratch copy of another computer's history up to our format.
pub(crate) fn upgrade_copy(copy: &mut Connection) -> Result<()> {
    match version(copy)? {
        0 => Err(Error::NotAHistory),
        _ => migrate(copy, &migrations()),
    }
}

pub(crate) fn migrate(connection: &mut Connection, migrations: &[M]) -> Result<()> {
    Migrations::from_slice(migrations).to_latest(connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::damaged(other),
    })
}

/// A history's format version, or 0 for an empty database. A newer one than ours is refused.
pub(crate) fn version(connection: &Connection) -> Result<u32> {
    match sql!("identity").one(connection, [], |row| Ok(<(i32, u32, u32)>::try_from(row)?))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, found, _) if found > CURRENT => Err(Error::NewerFormat { found, supported: CURRENT }),
        (APPLICATION_ID, found @ 1.., _) => Ok(found),
        _ => Err(Error::NotAHistory),
    }
}
