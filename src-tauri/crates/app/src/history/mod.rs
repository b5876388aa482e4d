//! Looking back over stored games, and keeping them tidy.

mod commands;
mod edit;
mod list;
mod past_game;
mod past_years;
mod pasted;
mod replay;
mod same_date;
mod spelled_date;
mod yearbook;
mod years;

pub(crate) use commands::COMMANDS;
pub use list::{HistoryPage, HistoryQuery};
pub use past_game::{PastGame, PastPlayer};
pub use replay::{ReplayStep, SeatPrizes};
pub use yearbook::{YearbookEntry, YearbookQuery, YearbookYear};
pub use years::{Year, mid_autumn};
