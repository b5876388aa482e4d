//! Dates of play. They are civil dates, so they never shift with the time zone.

use jiff::{Timestamp, ZonedDateTime, civil::Date};

use crate::{Error, Result};

const FIRST_YEAR: i16 = 1900;
const LAST_YEAR: i16 = 2200;

pub(crate) fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

pub(crate) fn parse_date(text: &str) -> Result<Date> {
    Date::strptime("%Y-%m-%d", text.trim())
        .ok()
        .filter(|date| (FIRST_YEAR..=LAST_YEAR).contains(&date.year()))
        .ok_or_else(|| Error::BadDate {
            text: text.to_owned(),
            first: FIRST_YEAR.to_string(),
            last: LAST_YEAR.to_string(),
        })
}
