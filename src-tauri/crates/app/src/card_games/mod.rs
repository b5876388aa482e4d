//! What Dou Dizhu and 24 points share: their people, their log, and their place in the yearbook.

mod commands;
mod list;
pub(crate) mod log;
mod view;

pub(crate) use commands::COMMANDS;
pub use list::CardGameQuery;
pub use view::{CardGame, CardKind, CardPlayer};
