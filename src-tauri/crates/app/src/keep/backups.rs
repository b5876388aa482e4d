//! The `backups` folder. A file's name says when it was saved and how many games it holds.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::{Timestamp, civil::DateTime, tz::Offset};
use rusqlite::Connection;

use super::{
    database::{self, DATABASE},
    thinning::{self, Backup},
};
use crate::{
    Result,
    edge::files,
    store::{Family, columns, sql},
};

const STAMP: &str = "%Y-%m-%d_%H%M%S%.3fZ";
/// A partial file this old was left by a crash.
const ABANDONED: Duration = Duration::from_secs(3600);

impl Backup {
    fn from_path(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".sqlite3")?;
        let (stamp, rest) = name.split_at(name.find('Z')? + 1);
        let saved_at = Offset::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?;
        let (games, note) = rest.strip_prefix('_')?.split_once("-games")?;
        Some(Self { saved_at, games: games.parse().ok()?, before_upgrade: !note.is_empty(), path })
    }
}

pub(super) fn stamp() -> String {
    Timestamp::now().strftime(STAMP).to_string()
}

fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("backups")
}

/// Newest first.
pub(super) fn list(data_dir: &Path) -> Vec<Backup> {
    let entries = fs::read_dir(folder(data_dir)).into_iter().flatten().flatten();
    let mut backups: Vec<Backup> = entries.filter_map(|entry| Backup::from_path(entry.path())).collect();
    backups.sort_by_key(|backup| Reverse(backup.saved_at));
    backups
}

pub(super) fn save_before_upgrade(db: &Connection, data_dir: &Path, format: usize) -> Result<()> {
    save(db, data_dir, &format!("_format-{format}"))
}

/// Saves a backup through a connection of its own, so that play goes on, then thins the older ones.
pub(super) fn save_and_thin(data_dir: &Path) -> Result<()> {
    save(&database::connect(&data_dir.join(DATABASE))?, data_dir, "")?;
    // Another program may be thinning too, so a file that has gone is no failure.
    for backup in thinning::surplus(&list(data_dir), Timestamp::now()) {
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

fn save(db: &Connection, data_dir: &Path, note: &str) -> Result<()> {
    fs::create_dir_all(folder(data_dir))?;
    let mut games = 0;
    for family in Family::ALL {
        // A backup from before an upgrade may be older than card games.
        if db.table_exists(None, family.tables().games)? {
            games += sql!("count_games").of(family).one(db, [], columns::value::<u32>)?;
        }
    }
    database::copy(db, &folder(data_dir).join(format!("{}_{games}-games{note}.sqlite3", stamp())))
}
