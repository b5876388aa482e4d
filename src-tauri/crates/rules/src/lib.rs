//! The rules of Bobing (博饼). Pure: no I/O, no clock, and the random source is passed in.
//!
//! ```
//! use bobing_rules::{Award, Game, Seat, Terms, Tier};
//!
//! let mut game = Game::new(2, Terms::default())?;
//! assert_eq!(game.throw("441235".parse()?)?.award, Award::Prize(Tier::Erju));
//!
//! game.throw("444411".parse()?)?;
//! assert_eq!(game.crown().map(|crown| crown.seat), Some(Seat(1)));
//! # Ok::<(), bobing_rules::RuleError>(())
//! ```

mod call;
mod custom;
mod dice;
mod error;
mod game;
mod log;
pub mod lucky_draw;
pub mod odds;
mod outcome;
mod pattern;
mod prizes;
mod rank;
mod rule_set;
pub mod seating;
mod simulation;
mod tables;
mod terms;
mod throw;
mod turns;

pub use call::{Call, Noted};
pub use custom::{BIG_TABLE_PLAYERS, Custom, Customs};
pub use dice::Dice;
pub use error::RuleError;
pub use game::{Crown, Game, MAX_PLAYERS, MIN_PLAYERS, Mark, PODIUM_PLACES, Seat, Status};
pub use log::{Action, Correction, Log, Step};
pub use outcome::{Award, CrownChange, Fall, Outcome, Verdict};
pub use prizes::{Prizes, Reward, Tier};
pub use rank::{Level, Rank};
pub use rule_set::{LevelSummary, RuleSet};
pub use simulation::Tally;
pub use terms::{Ending, MAX_PRIZES_PER_TIER, Terms};
pub use throw::Throw;
pub use turns::{Phase, Presence};
