//! Getting going again after damage. The damaged file is set aside, never overwritten.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;
use tempfile::TempPath;
use ts_rs::TS;

use super::{
    backup_name::{self, Backup},
    backups,
    database::{self, DATABASE},
    lock::FolderLock,
};
use crate::{Error, Result, edge::files, store::format};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GoodBackup {
    /// In Unix milliseconds.
    pub saved_at: i64,
    pub games: u32,
}

fn verify(backup: &Backup) -> Result<()> {
    let db = database::open_read_only(&backup.path)?;
    database::check(&db)?;
    if format::version(&db)? == 0 { Err(database::lost()) } else { Ok(()) }
}

fn newest_good(data_dir: &Path) -> Option<Backup> {
    backups::list(data_dir).into_iter().find(|backup| verify(backup).is_ok())
}

/// The backup that [`recover`] would restore.
pub fn newest_good_backup(data_dir: &Path) -> Option<GoodBackup> {
    newest_good(data_dir).map(|backup| GoodBackup { saved_at: backup.saved_at.as_millisecond(), games: backup.games })
}

/// Moves the history into a folder of its own, which is returned, and puts the newest good backup
/// (or, without `restore`, an empty history) in its place. No [`App`](crate::App) may have it open.
pub fn recover(data_dir: &Path, restore: bool) -> Result<PathBuf> {
    let _alone = FolderLock::exclusive(data_dir)?;
    let successor = if restore {
        ready_to_take_over(data_dir, &newest_good(data_dir).ok_or(Error::NoBackup)?)?
    } else {
        empty_history(data_dir)?
    };
    let aside = set_aside(data_dir)?;
    files::put_in_place(successor, &data_dir.join(DATABASE))?;
    Ok(aside)
}

/// A checked copy of the backup, beside the history.
pub(super) fn ready_to_take_over(data_dir: &Path, backup: &Backup) -> Result<TempPath> {
    verify(backup)?;
    let scratch = files::scratch_beside(&data_dir.join(DATABASE))?;
    // Not `fs::copy`, which would bring along a backup's mark as read-only.
    std::io::copy(&mut fs::File::open(&backup.path)?, &mut fs::File::create(&scratch)?)?;
    database::connect(&scratch)?.pragma_update(None, "journal_mode", "WAL")?;
    Ok(scratch)
}

/// Beside backups, no file at all would count as a loss.
fn empty_history(data_dir: &Path) -> Result<TempPath> {
    let scratch = files::scratch_beside(&data_dir.join(DATABASE))?;
    let mut db = database::connect(&scratch)?;
    format::migrate(&mut db, &format::migrations())?;
    db.pragma_update(None, "journal_mode", "WAL")?;
    Ok(scratch)
}

/// The log goes first: left behind, it would be replayed into the next file.
pub(super) fn set_aside(data_dir: &Path) -> Result<PathBuf> {
    let mut aside = data_dir.join("damaged").join(backup_name::stamp());
    while aside.exists() {
        aside.as_mut_os_string().push("+");
    }
    fs::create_dir_all(&aside)?;
    for file in database::files(data_dir) {
        fs::rename(&file, aside.join(file.file_name().unwrap_or_default()))?;
    }
    Ok(aside)
}
