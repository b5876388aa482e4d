//! What phones may see and do. The `lan` crate only carries their messages.
//!
//! A code opens one room in one role: guest at a game, or captain of a banquet's table. A guest's
//! seat is tied to a key that the phone makes up, so claiming it twice does no harm.

mod address;
mod codes;
mod commands;
mod message;
mod qr;
mod requests;
mod scene;
pub(crate) mod seats;

pub use address::LastAddress;
pub use codes::{Invitation, InvitedSeat, Pass, Room, RoomKind};
pub(crate) use commands::COMMANDS;
pub use message::PhoneMessage;
pub use qr::QrCode;
pub use requests::{PhoneAction, PhoneReply, PhoneRequest};
pub use scene::{PhoneView, Scene, Shown};
