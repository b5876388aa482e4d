//! Lets phones on the local network join a table. It carries their messages within limits;
//! what they may see and do is decided in the app crate.

mod allowance;
mod commands;
pub mod limits;
mod link;
mod networks;
mod pages;
mod phone;
mod rooms;
mod server;

pub use commands::COMMANDS;
pub use link::{Link, Status};
pub use networks::Network;
pub use pages::Files;
