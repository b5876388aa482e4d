//! Keeping score for Dou Dizhu.

mod commands;
mod defaults;
pub(crate) mod play;
mod view;

pub(crate) use commands::COMMANDS;
pub use play::NewDoudizhu;
pub use view::{Doudizhu, HandInPlay};
