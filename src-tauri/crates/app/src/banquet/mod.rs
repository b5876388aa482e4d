//! Many tables on one night: preparing, play, the final and the lucky draw, and handing out the prizes.
//!
//! The guest list says who belongs where, and each table's game says who won what. A seat names its guest.

mod attendance;
mod budget;
mod cards;
mod champions;
mod commands;
mod contests;
mod create;
mod desk;
mod edit;
mod finals;
mod guests;
mod ledger;
mod lucky;
mod next_step;
mod overview;
mod play;
mod podium;
mod revision;
mod scene;
mod seating;
mod seats;
mod sheets;
mod sittings;
mod stale_final;
mod stored;
mod summary;
mod table_view;
mod tables;
mod wins;

pub(crate) use attendance::GuestEdit;
pub(crate) use commands::COMMANDS;
pub use create::NewBanquet;
pub(crate) use edit::retitle_games;
pub use guests::SeatedGuest;
pub(crate) use ledger::Ledger;
pub use overview::{Banquet, NightsBest};
pub use seating::Seating;
pub use sheets::TableResult;
pub(crate) use sittings::{Sitting, Stage, TableState};
pub(crate) use stored::StoredBanquet;
pub use summary::{BanquetSummary, Champion};
pub use table_view::BanquetTable;
pub(crate) use tables::retire_codes;
pub(crate) use wins::{Lot, Prize, Source, Win};

pub const MAX_TABLES: usize = bobing_rules::seating::MAX_TABLES;
