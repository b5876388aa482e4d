use std::time::Duration;

use jiff::{Timestamp, ZonedDateTime, civil::Date};

pub(crate) use super::stopwatch::Stopwatch;

pub(crate) fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Lets whoever waits for the history have it.
pub(crate) fn give_way() {
    std::thread::sleep(Duration::from_millis(8));
}
