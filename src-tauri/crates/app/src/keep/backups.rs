//! The `backups` folder.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    backup_name::{Backup, BackupReason, new_name},
    database,
    lock::FolderLock,
    thinning,
};
use crate::{
    Result,
    edge::files,
    store::{Family, columns, sql},
};

/// A partial file this old was left by a crash.
const ABANDONED: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct AutomaticBackup {
    /// Its file's name.
    pub name: String,
    /// In Unix milliseconds, by the computer's clock at the time.
    pub saved_at: i64,
    /// Of every kind, with those in the bin.
    pub games: u32,
    pub reason: BackupReason,
}

/// The backups in a data folder, the latest made first. They are not read, so one may be damaged.
pub fn automatic_backups(data_dir: &Path) -> Vec<AutomaticBackup> {
    let describe = |backup: Backup| AutomaticBackup {
        name: backup.name(),
        saved_at: backup.saved_at.as_millisecond(),
        games: backup.games,
        reason: backup.reason,
    };
    list(data_dir).into_iter().map(describe).collect()
}

fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("backups")
}

/// Newest first.
pub(super) fn list(data_dir: &Path) -> Vec<Backup> {
    let entries = fs::read_dir(folder(data_dir)).into_iter().flatten().flatten();
    let mut backups: Vec<Backup> = entries.filter_map(|entry| Backup::from_path(entry.path())).collect();
    backups.sort_by_key(|backup| Reverse(backup.order()));
    backups
}

/// Saves a backup through a connection of its own, so that play goes on, then thins the older ones.
pub(super) fn save_and_thin(data_dir: &Path) -> Result<()> {
    save(&database::connect_to_history(data_dir)?, data_dir, "")?;
    // Another program may be thinning too, so a file that has gone is no failure.
    for backup in thinning::surplus(&list(data_dir)) {
        fs::remove_file(&backup.path).ok();
    }
    for entry in fs::read_dir(folder(data_dir))?.flatten() {
        let age = entry.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(files::PARTIAL) && age > Some(ABANDONED) {
            fs::remove_file(entry.path()).ok();
        }
    }
    Ok(())
}

/// Returns the backup's name. One with a `note` is never thinned.
pub(super) fn save(db: &Connection, data_dir: &Path, note: &str) -> Result<String> {
    // Programs take turns, so that a higher number always holds a later history.
    let _turn = FolderLock::for_a_backup(data_dir)?;
    fs::create_dir_all(folder(data_dir))?;
    let last = list(data_dir).first().and_then(|backup| backup.number).unwrap_or(0);
    let name = new_name(last.saturating_add(1), count_games(db)?, note);
    database::copy(db, &folder(data_dir).join(&name))?;
    Ok(name)
}

pub(super) fn count_games(db: &Connection) -> Result<u32> {
    let mut games = 0;
    for family in Family::ALL {
        // A backup from before an upgrade may be older than card games.
        if db.table_exists(None, family.tables().games)? {
            games += sql!("count_games").of(family).one(db, [], columns::value::<u32>)?;
        }
    }
    Ok(games)
}
