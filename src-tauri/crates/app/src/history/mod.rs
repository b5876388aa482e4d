//! Looking back over stored games, and keeping them tidy.

pub(crate) mod by_hand;
mod commands;
mod edit;
mod list;
mod replay;
mod years;

pub use by_hand::{PastGame, PastPlayer};
pub(crate) use commands::COMMANDS;
pub use list::{HistoryPage, HistoryQuery};
pub use replay::{ReplayStep, SeatPrizes};
pub use years::{Year, mid_autumn};
