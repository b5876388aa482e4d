//! What Dou Dizhu and 24 points share: their people, their log, and their place in the yearbook.

mod list;
pub(crate) mod log;
mod view;

pub use list::CardGameQuery;
pub use view::{CardGame, CardKind, CardPlayer};
