//! What the card games add to `games`: a log of JSON entries, scores, and their place in the yearbook.

mod commands;
mod game;
mod kind;
mod list;
mod log;

pub(crate) use commands::COMMANDS;
pub(crate) use game::Numbering;
pub use game::{CardGame, CardPlayer};
pub use kind::CardKind;
pub use list::CardGameQuery;
pub(crate) use log::Entrant;
