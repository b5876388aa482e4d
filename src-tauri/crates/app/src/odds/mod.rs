//! Odds: for a position, for a game in play, for the odds page, and by simulation.

mod commands;
mod fairness;
mod forecast;
mod overview;
mod simulate;

pub(crate) use commands::COMMANDS;
pub use fairness::{DiceTest, Fairness};
pub use forecast::{LiveOdds, Odds, OddsQuery, odds};
pub(crate) use forecast::{PACE_THROWS, pace};
pub use overview::{Overview, overview};
pub use simulate::{Simulation, SimulationQuery, SimulationRun, simulate};
