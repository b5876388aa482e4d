//! Many tables on one night: seating, play, paper results and the 王中王 final.

mod commands;
mod finals;
mod guests;
mod overview;
mod play;
mod seating;
mod state;
mod stored;

pub(crate) use commands::COMMANDS;
pub(crate) use finals::deciding;
pub use overview::{Banquet, BanquetSummary, BanquetTable, Champion, NightsBest};
pub use play::TableResult;
pub use seating::{NewBanquet, SeatedGuest, Seating};
pub(crate) use stored::{Stage, StoredBanquet};

pub const MAX_TABLES: usize = bobing_rules::seating::MAX_TABLES;
