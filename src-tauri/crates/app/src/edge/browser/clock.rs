//! The browser's clock. It also knows the time zone, so no table of zones is downloaded.

use jiff::civil::{Date, date};

pub(crate) use super::stopwatch::Stopwatch;

pub(crate) fn now_ms() -> i64 {
    js_sys::Date::now() as i64
}

pub(crate) fn today() -> Date {
    let now = js_sys::Date::new_0();
    date(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8)
}

/// There is one thread, so nobody is waiting.
pub(crate) fn give_way() {}
