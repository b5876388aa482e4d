//! Looking back over stored games.

mod list;

pub use list::{HistoryPage, HistoryQuery};
