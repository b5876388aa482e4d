//! Dates of play. They are civil dates, so they never shift with the time zone.

use icu_calendar::{cal::ChineseTraditional, types::Month};
use jiff::civil::Date;

use crate::{Error, Result};

const FIRST_YEAR: i16 = 1900;
const LAST_YEAR: i16 = 2200;

pub(crate) fn parse_date(text: &str) -> Result<Date> {
    Date::strptime("%Y-%m-%d", text.trim())
        .ok()
        .filter(|date| (FIRST_YEAR..=LAST_YEAR).contains(&date.year()))
        .ok_or_else(|| bad_date(text))
}

pub(crate) fn bad_date(text: &str) -> Error {
    Error::BadDate { text: text.to_owned(), first: FIRST_YEAR.to_string(), last: LAST_YEAR.to_string() }
}

/// A day in the Chinese calendar.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LunarDate {
    /// The year's place in the sixty-year cycle; 甲子 is 0.
    pub(crate) cycle: u8,
    pub(crate) month: u8,
    pub(crate) leap: bool,
    pub(crate) day: u8,
}

pub(crate) fn lunar(date: Date) -> Option<LunarDate> {
    let iso = icu_calendar::Date::try_new_iso(date.year().into(), date.month() as u8, date.day() as u8).ok()?;
    let date = iso.to_calendar(ChineseTraditional::new());
    let month = date.month().to_input();
    Some(LunarDate {
        cycle: date.cyclic_year().year - 1,
        month: month.number(),
        leap: month.is_leap(),
        day: date.day_of_month().0,
    })
}

/// The fifteenth of the eighth lunar month.
pub(crate) fn mid_autumn(year: i16) -> Option<Date> {
    let iso = icu_calendar::Date::try_new_chinese_traditional(year.into(), Month::new(8), 15)
        .ok()?
        .to_calendar(icu_calendar::Iso);
    Date::new(year, iso.month().ordinal as i8, iso.day_of_month().0 as i8).ok()
}

#[test]
fn lunar_dates_match_the_almanac() {
    let festivals = [2020, 2024, 2025, 2026].map(|year| mid_autumn(year).unwrap().to_string());
    assert_eq!(festivals, ["2020-10-01", "2024-09-17", "2025-10-06", "2026-09-25"]);
    assert_eq!(lunar(Date::constant(2026, 9, 25)), Some(LunarDate { cycle: 42, month: 8, leap: false, day: 15 }));
    assert_eq!(lunar(Date::constant(2025, 7, 25)), Some(LunarDate { cycle: 41, month: 6, leap: true, day: 1 }));
}
