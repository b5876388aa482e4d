//! Keeping score for Dou Dizhu.

pub(crate) mod play;
mod view;

pub use play::NewDoudizhu;
pub use view::{Doudizhu, HandInPlay};
