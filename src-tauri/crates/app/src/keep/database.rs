//! A history as a file.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use crate::{
    Error, Result,
    edge::files,
    store::{columns, sql},
};

pub(super) const DATABASE: &str = "bobing.sqlite3";
pub(super) const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
/// How long to wait for another process before reporting `busy`.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// What SQLite keeps beside the file.
const LOG_SUFFIXES: [&str; 3] = ["-wal", "-shm", "-journal"];

/// 0 if it is missing.
pub(super) fn size(file: &Path) -> u64 {
    file.metadata().map_or(0, |file| file.len())
}

/// Whether the history's file is missing, or so short that SQLite would take it for a new one and delete its log.
pub(super) fn is_blank(data_dir: &Path) -> bool {
    size(&data_dir.join(DATABASE)) <= 1
}

pub(super) fn lost() -> Error {
    Error::damaged("the file is missing or empty")
}

/// Those of the history's files that exist, its log first.
pub(super) fn files(data_dir: &Path) -> impl Iterator<Item = PathBuf> {
    let all = LOG_SUFFIXES.into_iter().chain([""]).map(move |suffix| data_dir.join(format!("{DATABASE}{suffix}")));
    all.filter(|file| file.exists())
}

/// Left behind, a log would be replayed into the next file.
pub(super) fn remove_log(data_dir: &Path) -> Result<()> {
    files(data_dir).filter(|file| !file.ends_with(DATABASE)).try_for_each(|file| Ok(fs::remove_file(file)?))
}

/// Never begins a blank history in place of one that has gone.
pub(super) fn connect_to_history(data_dir: &Path) -> Result<Connection> {
    if is_blank(data_dir) { Err(lost()) } else { connect(&data_dir.join(DATABASE)) }
}

/// Closing this one leaves the file and its log as they are.
pub(super) fn connect_to_look(data_dir: &Path) -> Result<Connection> {
    let connection = Connection::open(data_dir.join(DATABASE))?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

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
    copy_with(db, path, |_| Ok(()))
}

/// Likewise, but `add` may write to the copy before it is checked.
pub(super) fn copy_with(db: &Connection, path: &Path, add: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    files::replace(path, |scratch| {
        sql!("copy").run(db, [scratch.as_os_str().as_encoded_bytes()])?;
        add(scratch)?;
        check(&open_read_only(scratch)?)
    })
}

/// Damage in another file must not send the user to recover their own.
pub(super) fn blame_the_copy(error: Error) -> Error {
    if matches!(error, Error::Damaged { .. }) { Error::DamagedCopy } else { error }
}

pub(super) fn check(db: &Connection) -> Result<()> {
    let verdict: String = sql!("check").one(db, [], columns::value)?;
    if verdict == "ok" { Ok(()) } else { Err(Error::damaged(verdict)) }
}
