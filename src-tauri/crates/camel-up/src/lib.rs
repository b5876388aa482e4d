//! Camel Up, both editions. Pure: no I/O, no clock, and the random source is passed in.
//!
//! ```
//! use bobing_camel_up::{Camel, Layout, Position};
//!
//! let layout: Layout = serde_json::from_str(
//!     r#"{ "stacks": { "1": ["yellow", "green", "purple"], "7": ["blue"], "8": ["white", "red"], "14": ["black"] },
//!          "dice": ["grey", "yellow"] }"#,
//! )?;
//! let odds = Position::try_from(layout)?.leg();
//! assert_eq!(odds.fraction(Camel::Red, 0), "2/3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod camel;
mod die;
mod error;
mod explain;
mod herd;
mod landings;
mod layout;
mod leg;
mod position;
mod race;
mod track;
mod worth;

pub use board::{Board, Step};
pub use camel::{Camel, RACERS};
pub use die::{Die, Face};
pub use error::CamelError;
pub use explain::{Branch, Explanation, Frame};
pub use layout::Layout;
pub use leg::LegOdds;
pub use position::{Edition, Position, Stack};
pub use race::RaceTally;
pub use track::{SPACES, Tile};
pub use worth::{DIE_PAYS, Ticket, TileSpot};
