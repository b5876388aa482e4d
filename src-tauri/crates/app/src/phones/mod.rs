//! What phones may see and do. The `lan` crate only carries their messages.
//!
//! A code opens one room in one role: guest at a game, or captain of a banquet's table. A guest's
//! seat is tied to a key that the phone makes up, so claiming it twice does no harm.

mod address;
mod captain;
mod codes;
mod commands;
mod message;
mod offered;
mod qr;
mod requests;
mod scene;

pub use address::LastAddress;
pub use captain::{CaptainsAnswer, CaptainsCall};
pub use codes::{Invitation, InvitedSeat, Pass, Room};
pub(crate) use commands::COMMANDS;
pub use message::PhoneMessage;
pub use offered::{PhoneAction, PhoneReply, RoomKind, Shown};
pub use qr::QrCode;
pub use requests::PhoneRequest;
pub use scene::{PhoneView, Scene};
