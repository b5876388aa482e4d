//! The 24-point card game (24点). Pure: no I/O, no clock, and the random source is passed in.
//!
//! ```
//! use bobing_twenty_four::{Draft, Hand, solve};
//!
//! let hand = Hand::new(&[3, 3, 8, 8])?;
//! assert_eq!(Draft::read("8/(3-8/3)", &hand)?.verdict()?.score.total, 9);
//! assert_eq!(solve(&hand, true).unwrap().expression, "8÷(3−8÷3)");
//! # Ok::<(), bobing_twenty_four::PointsError>(())
//! ```

mod computer;
mod deal;
mod draft;
mod entry;
mod error;
mod game;
mod hand;
mod score;
mod sign;
mod solver;
mod sum;

pub use computer::Strength;
pub use deal::{Deal, MAX_PLAYERS};
pub use draft::{Draft, Token, Verdict};
pub use entry::Entry;
pub use error::PointsError;
pub use game::{Deed, Game, Move, MoveKind, Turn};
pub use hand::Hand;
pub use score::{Score, ScorePart};
pub use sign::Sign;
pub use solver::{Answer, solve};

/// Five cards up to 13 stay far inside this range.
type Value = num_rational::Ratio<i64>;

const TARGET: Value = Value::new_raw(24, 1);
