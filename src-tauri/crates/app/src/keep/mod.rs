//! The history's folder: opening and upgrading it, backups, another computer's file, and recovery from damage.
//! No feature uses this, so a host without files can put its own in its place.

mod automatic;
mod backups;
mod commands;
mod database;
mod folder;
mod lock;
mod merge_file;
mod recovery;
mod thinning;
mod upgrade;

pub use crate::merge::{MergeChange, MergeReport, MergedThing, Merging};
pub(crate) use commands::COMMANDS;
pub(crate) use folder::Folder;
pub use recovery::{GoodBackup, newest_good_backup, recover};
