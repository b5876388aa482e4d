//! Getting going again after damage. The damaged file is set aside, never overwritten.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;
use ts_rs::TS;

use super::{
    backups,
    database::{self, DATABASE},
    lock::FolderLock,
    thinning::Backup,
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

fn newest_good(data_dir: &Path) -> Option<Backup> {
    let verify = |backup: &Backup| {
        let db = database::open_read_only(&backup.path)?;
        database::check(&db).and_then(|()| format::version(&db))
    };
    backups::list(data_dir).into_iter().find(|backup| verify(backup).is_ok_and(|version| version > 0))
}

/// The backup that [`recover`] would restore.
pub fn newest_good_backup(data_dir: &Path) -> Option<GoodBackup> {
    newest_good(data_dir).map(|backup| GoodBackup { saved_at: backup.saved_at.as_millisecond(), games: backup.games })
}

/// Moves the history into a folder of its own, which is returned, and puts the newest good backup
/// (or, without `restore`, nothing) in its place. No [`App`](crate::App) may have it open.
pub fn recover(data_dir: &Path, restore: bool) -> Result<PathBuf> {
    let _alone = FolderLock::exclusive(data_dir)?;
    let aside = data_dir.join("damaged").join(backups::stamp());
    let set_aside = || {
        fs::create_dir_all(&aside)?;
        // The log goes first: left behind, it would be replayed into the restored file.
        for name in ["-wal", "-shm", "-journal", ""].map(|suffix| format!("{DATABASE}{suffix}")) {
            if data_dir.join(&name).exists() {
                fs::rename(data_dir.join(&name), aside.join(&name))?;
            }
        }
        Ok(())
    };
    if restore {
        let backup = newest_good(data_dir).ok_or(Error::NoBackup)?;
        files::replace(&data_dir.join(DATABASE), |scratch| {
            fs::copy(&backup.path, scratch)?;
            database::connect(scratch)?.pragma_update(None, "journal_mode", "WAL")?;
            set_aside()
        })?;
    } else {
        set_aside()?;
    }
    Ok(aside)
}
