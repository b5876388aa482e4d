//! Keeping score for Dou Dizhu (斗地主) played with real cards. Pure: no I/O, clock or randomness.
//!
//! ```
//! use bobing_doudizhu::{Facts, Spring};
//!
//! let facts: Facts = serde_json::from_str(r#"{ "base": 1, "bid": 3, "plays": [1, 4, 3], "winner": "farmers" }"#)?;
//! let scored = facts.score()?;
//! assert_eq!((scored.spring, scored.scores), (Spring::AntiSpring, [-12, 6, 6]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod cards;
mod casual;
mod combination;
mod error;
mod hand;
mod judge;
mod log;
mod offers;
mod plays;
mod score;
mod settings;
mod sheet;
mod standings;

pub use action::{Action, ActionKind, QuickHand, Tally};
pub use cards::Rank;
pub use casual::Reading;
pub use combination::{Combination, Shape, readings};
pub use error::DoudizhuError;
pub use hand::{Call, Hand, Said};
pub use log::Entry;
pub use offers::Offer;
pub use score::{Factor, Facts, Scored, Side, Spring};
pub use settings::{Bases, Robbing, Settings};
pub use sheet::{Record, Sheet, Stage};
pub use standings::{Payment, Standing};

pub const SEATS: usize = 3;

type Result<T> = std::result::Result<T, DoudizhuError>;
