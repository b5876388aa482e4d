//! Whatever goes beyond these is refused.

use std::time::Duration;

/// Room for a whole game of a captain's waiting calls.
pub const MESSAGE_BYTES: usize = 32 * 1024;
/// Per second. Twice as many may come in a burst.
pub const MESSAGES_PER_PHONE: u32 = 20;
/// Per second, over all of a table's phones. Each new connection counts as one.
pub const MESSAGES_PER_TABLE: u32 = 100;
pub const PHONES_PER_TABLE: usize = 40;
pub const PHONES: usize = 1200;
/// Connections that are fetching the page. A browser opens several.
pub const PAGE_CONNECTIONS: usize = 2000;

pub(crate) const REQUEST_BYTES: usize = 16 * 1024;
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(10);
pub(crate) const PAGE_CONNECTION_TIME: Duration = Duration::from_secs(120);
/// A phone that takes no message for this long is dropped, as is one that misses three heartbeats.
pub(crate) const HEARTBEAT: Duration = Duration::from_secs(10);
