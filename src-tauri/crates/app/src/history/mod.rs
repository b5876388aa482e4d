//! Looking back over stored games, and keeping them tidy.

pub(crate) mod by_hand;
mod edit;
mod list;
mod replay;
mod years;

pub use by_hand::{PastGame, PastPlayer};
pub use list::{HistoryPage, HistoryQuery};
pub use replay::{ReplayStep, SeatPrizes};
pub use years::{Year, mid_autumn};
