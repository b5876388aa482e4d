//! A history as a file.

use std::{path::Path, thread, time::Duration};

use rusqlite::{Connection, OpenFlags};

use crate::{
    Error, Result,
    edge::files,
    store::{columns, sql},
};

pub(super) const DATABASE: &str = "bobing.sqlite3";
/// How long to wait for another process before reporting `busy`.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let mut connection = Connection::open(path)?;
    connection.busy_handler(Some(wait_briefly))?;
    connection.set_prepared_statement_cache_capacity(128);
    connection.pragma_update(None, "synchronous", "FULL")?;
    // This is what makes FULL reach the disk on macOS.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

/// SQLite's own pauses grow to 100 ms, and would miss the gaps that a long merge leaves for a throw.
fn wait_briefly(attempts: i32) -> bool {
    const PAUSE: Duration = Duration::from_millis(2);
    thread::sleep(PAUSE);
    PAUSE * attempts.unsigned_abs() < PATIENCE
}

pub(super) fn open_read_only(path: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

/// Writes one self-contained, checked file.
pub(super) fn copy(db: &Connection, path: &Path) -> Result<()> {
    files::replace(path, |scratch| {
        sql!("copy").run(db, [scratch.as_os_str().as_encoded_bytes()])?;
        check(&open_read_only(scratch)?)
    })
}

pub(super) fn check(db: &Connection) -> Result<()> {
    let verdict: String = sql!("check").one(db, [], columns::value)?;
    if verdict == "ok" { Ok(()) } else { Err(Error::damaged(verdict)) }
}
