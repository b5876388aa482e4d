//! The Camel Up board that follows a real one, and its odds.

mod board;
mod commands;
mod odds;

pub use board::{CamelBoard, CamelDieState, CamelTileAt};
pub(crate) use commands::COMMANDS;
pub use odds::{CamelOdds, RaceOdds, RacerOdds, race_odds};
