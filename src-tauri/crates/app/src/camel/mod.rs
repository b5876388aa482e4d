//! The Camel Up board that follows a real one, and its odds.

mod board;
mod odds;

pub use board::{CamelBoard, CamelDieState, CamelTileAt};
pub use odds::{CamelOdds, RaceOdds, RacerOdds, race_odds};
