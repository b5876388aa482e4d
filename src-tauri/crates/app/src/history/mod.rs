//! Looking back over stored games, and keeping them tidy.

mod commands;
mod edit;
mod list;
mod past_game;
mod replay;
mod years;

pub(crate) use commands::COMMANDS;
pub use list::{HistoryPage, HistoryQuery};
pub use past_game::{PastGame, PastPlayer};
pub use replay::{ReplayStep, SeatPrizes};
pub use years::{Year, mid_autumn};
