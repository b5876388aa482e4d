//! Reading a database with its write-ahead log, while writing nothing to it or beside it.
//! Opened only "read-only", SQLite would still create a log and an index of it, and fail where it cannot.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use rusqlite::{
    Connection, OpenFlags,
    backup::{Backup, StepResult},
    config::DbConfig,
};

use super::database::{self, PATIENCE};
use crate::{Error, Result};

const WITHOUT_LOCKS: &str = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };
const ATTEMPTS: usize = 3;

/// Copies all that has been committed at `path` into the empty database `copy`.
pub(super) fn copy_into(path: &Path, copy: &mut Connection) -> Result<()> {
    // The log lies beside the file itself.
    let path = if path.is_symlink() { path.canonicalize()? } else { std::path::absolute(path)? };
    let (log, index) = (beside(&path, "-wal"), beside(&path, "-shm"));
    for _ in 0..ATTEMPTS {
        // A program may have it open, and its index lets us read while it writes.
        if log.exists() && index.exists() && open(&path, "readonly_shm=1").and_then(|db| copy_all(&db, copy)).is_ok() {
            return Ok(());
        }
        let before = [state(&path), state(&log)];
        let copied = open_alone(&path, &log).and_then(|db| copy_all(&db, copy));
        // Without locks, a program that started meanwhile could have left us half of a change.
        if before == [state(&path), state(&log)] {
            return copied;
        }
    }
    Err(Error::Busy)
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn state(file: &Path) -> Option<(u64, Option<SystemTime>)> {
    fs::metadata(file).ok().map(|file| (file.len(), file.modified().ok()))
}

fn open_alone(path: &Path, log: &Path) -> Result<Connection> {
    if database::size(log) == 0 {
        return open(path, "immutable=1");
    }
    let db = open(path, WITHOUT_LOCKS)?;
    // This keeps the log's index in memory.
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(db)
}

fn open(path: &Path, options: &str) -> Result<Connection> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(format!("file:{escaped}?{options}"), flags)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}

/// In one step, which reads one snapshot.
fn copy_all(db: &Connection, copy: &mut Connection) -> Result<()> {
    match Backup::new(db, copy)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Busy),
    }
}
