//! A backup's name: `000042_2026-09-25_130600.000Z_18-games.sqlite3`. Its number orders it; the time is only what
//! the clock said. Releases before format 4 wrote no number.

use std::path::PathBuf;

use jiff::{Timestamp, civil::DateTime, tz::Offset};
use serde::Serialize;
use ts_rs::TS;

const STAMP: &str = "%Y-%m-%d_%H%M%S%.3fZ";
pub(super) const BEFORE_RESTORE: &str = "_before-restore";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BackupReason {
    /// After a game, an edit or a merge.
    Routine,
    BeforeUpgrade,
    /// The history as it was when another backup took its place.
    BeforeRestore,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Backup {
    pub(super) path: PathBuf,
    pub(super) number: Option<u64>,
    pub(super) saved_at: Timestamp,
    pub(super) games: u32,
    pub(super) reason: BackupReason,
}

impl Backup {
    pub(super) fn from_path(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".sqlite3")?;
        let numbered = name.split_once('_').and_then(|(number, rest)| Some((Some(number.parse().ok()?), rest)));
        let (number, name) = numbered.unwrap_or((None, name));
        let (stamp, rest) = name.split_at(name.find('Z')? + 1);
        let saved_at = Offset::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?;
        let (games, note) = rest.strip_prefix('_')?.split_once("-games")?;
        let reason = match note {
            "" => BackupReason::Routine,
            BEFORE_RESTORE => BackupReason::BeforeRestore,
            _ => BackupReason::BeforeUpgrade,
        };
        Some(Self { number, saved_at, games: games.parse().ok()?, reason, path })
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Greater is later. Those without a number come first, by their games: those releases never removed one.
    pub(super) fn order(&self) -> impl Ord + use<> {
        (self.number, self.games, self.saved_at)
    }
}

pub(super) fn stamp() -> String {
    Timestamp::now().strftime(STAMP).to_string()
}

pub(super) fn new_name(number: u64, games: u32, note: &str) -> String {
    format!("{number:06}_{}_{games}-games{note}.sqlite3", stamp())
}
