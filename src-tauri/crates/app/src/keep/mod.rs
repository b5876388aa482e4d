//! The history's folder: opening and upgrading it, backups, another computer's file, and recovery from damage.
//! A host without files has a [`Vault`] in its place.

mod automatic;
mod backup_name;
mod backups;
mod bytes;
mod commands;
mod database;
mod folder;
mod lock;
mod merge_file;
mod photos;
mod reading_copy;
mod recovery;
mod restore;
mod thinning;
mod untouched;
mod upgrade;
mod vault;

pub use crate::merge::{Doubt, MergeChange, MergeDoubt, MergeReport, MergedThing, Merging};
pub use backup_name::BackupReason;
pub use backups::{AutomaticBackup, automatic_backups};
pub use bytes::games_in;
pub(crate) use commands::COMMANDS;
pub(crate) use folder::Folder;
pub use recovery::{GoodBackup, newest_good_backup, recover};
pub use restore::{Restored, restore_backup};
pub use vault::Vault;
pub(crate) use vault::open as open_vault;
