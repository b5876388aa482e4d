//! Many tables on one night: seating, play, paper results and the 王中王 final.

mod commands;
pub(crate) mod finals;
mod overview;
mod play;
pub(crate) mod record;
mod seating;

pub(crate) use commands::COMMANDS;
pub use overview::{Banquet, BanquetSummary, BanquetTable, Champion, NightsBest};
pub use play::TableResult;
pub(crate) use record::{Record, Stage};
pub use seating::{NewBanquet, SeatedGuest, Seating};

pub const MAX_TABLES: usize = 1_000;
