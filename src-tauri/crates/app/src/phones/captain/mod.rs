//! What a captain's phone sees and does at its banquet table.
//!
//! A call may reach the host long after it was made, and more than once. Each has an id, which is stored in the
//! transaction that makes its move, and names the call before it or else the revision that the phone saw.

mod calls;
mod clash;
mod draft;
mod guests;
mod own_table;
mod view;

pub use calls::{CaptainsAnswer, CaptainsCall};
pub(super) use own_table::OwnTable;
pub(super) use view::CaptainsView;
