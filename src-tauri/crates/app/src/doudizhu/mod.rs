//! Keeping score for Dou Dizhu.

mod commands;
mod defaults;
mod phone;
mod play;
mod view;

pub(crate) use commands::COMMANDS;
pub use play::NewDoudizhu;
pub(crate) use play::load;
pub use view::{Doudizhu, HandInPlay};
