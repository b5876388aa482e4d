//! Never losing a history: backups, merging another computer's, and recovery from damage.

mod automatic;
pub(crate) mod backups;
mod commands;
mod merge;
mod merge_card_games;
mod merge_games;
mod merge_parties;
mod merge_people;
mod recovery;
mod rows;
mod thinning;
mod versions;

pub(crate) use automatic::AutomaticBackups;
pub(crate) use commands::COMMANDS;
pub use merge::MergeReport;
pub use recovery::{GoodBackup, newest_good_backup, recover};
