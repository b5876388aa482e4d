//! The 24-point card game. The deck and the hands stay here; each screen gets only what it may see.

mod commands;
mod live;
mod play;
mod round;
mod set_up;
mod view;

pub(crate) use commands::COMMANDS;
pub use play::{Hint, PointsAction};
pub(crate) use round::Round;
pub use set_up::NewTwentyFour;
pub use view::{DraftView, PointsSeat, PointsTurn, Review, TwentyFour};
