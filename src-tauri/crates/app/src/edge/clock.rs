use std::time::{Duration, Instant};

use jiff::{Timestamp, ZonedDateTime, civil::Date};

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

/// Runs on evenly when the time of day is corrected.
#[derive(Clone, Copy)]
pub(crate) struct Stopwatch(Instant);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}
