use serde::Serialize;
use ts_rs::TS;

use super::{PhoneReply, PhoneView};
use crate::Error;

/// All that is ever sent to a phone. An `id` is that of the request being answered.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PhoneMessage {
    View {
        view: PhoneView,
    },
    Reply {
        id: u32,
        reply: PhoneReply,
    },
    Refusal {
        id: u32,
        error: Error,
    },
    /// The host ends the connection, and why.
    Closed {
        error: Error,
    },
    /// Lets the page tell a quiet table from a dead connection.
    Heartbeat,
}
