//! Dates as a notebook has them. What could be two dates is refused, never guessed.

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result, calendar, edge::clock, play::Game, text};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// After a year, these say no more than the year does.
const FESTIVAL: [&str; 5] = ["中秋节", "中秋節", "中秋", "八月十五", "mid-autumn"];
/// Kinmen and Taiwan count 1912 as the year 1.
const BEFORE_MINGUO: u32 = 1911;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SpelledDate {
    /// The festival, where only the year is known.
    pub(super) day: Date,
    pub(super) year_only: bool,
}

#[derive(Clone, Copy)]
enum Part {
    Year(u32),
    Month(u32),
    Number(u32),
}

impl SpelledDate {
    pub(super) fn read(text: &str) -> Result<Self> {
        use Part::{Month, Number, Year};
        let (bad, ambiguous) = (|| calendar::bad_date(text), || Error::AmbiguousDate { text: text.trim().to_owned() });
        let (year, month_and_day) = match parts(&plain(text)).ok_or_else(bad)?[..] {
            // A spreadsheet may write 1998.0.
            [Year(year)] | [Year(year), Number(0)] => (year, None),
            [Number(digits)] if digits > 9_999_999 => (digits / 10_000, Some((digits / 100 % 100, digits % 100))),
            [Year(year), Number(month) | Month(month), Number(day)]
            | [Month(month), Number(day), Year(year)]
            | [Number(day), Month(month), Year(year)] => (year, Some((month, day))),
            [Number(first), Number(second), Year(year)] if first == second || first.max(second) > 12 => {
                (year, Some((first.min(second), first.max(second))))
            }
            [Number(..100)] | [Number(..100), Number(..100) | Month(_), Number(..100) | Year(_)] => {
                return Err(ambiguous());
            }
            _ => return Err(bad()),
        };
        let (month, day) = month_and_day.unwrap_or((1, 1));
        let date = calendar::parse_date(&format!("{year:04}-{month:02}-{day:02}")).map_err(|_| bad())?;
        let year_only = month_and_day.is_none();
        let day = if year_only { calendar::mid_autumn(date.year()).ok_or_else(bad)? } else { date };
        Ok(Self { day, year_only })
    }

    pub(super) fn unless_future(self) -> Result<Self> {
        if self.day > clock::today() { Err(Error::FutureDate { date: self.day.to_string() }) } else { Ok(self) }
    }

    pub(super) fn is_that_of(self, game: &Game) -> bool {
        self.year_only == game.year_only && self.day.to_string() == game.played_on
    }

    /// Whether the two could be one evening.
    pub(super) fn overlaps(self, other: Self) -> bool {
        if self.year_only || other.year_only { self.day.year() == other.day.year() } else { self.day == other.day }
    }
}

/// In ASCII digits and small letters, without the festival's name or a spreadsheet's time of day.
fn plain(text: &str) -> String {
    let text = text::unmarked(text).nfkc().collect::<String>().to_lowercase();
    let text = match text.split_once(':') {
        Some((date, time)) if time.starts_with(|c: char| c.is_ascii_digit()) => {
            date.rsplit_once([' ', 't']).map_or(text.as_str(), |(date, _hour)| date)
        }
        _ => &text,
    };
    let text = text.trim().trim_start_matches('\'');
    let text = FESTIVAL.iter().find_map(|name| text.strip_suffix(name)).unwrap_or(text);
    let digit = |c: char| match "〇一二三四五六七八九".chars().position(|numeral| numeral == c) {
        Some(value) => char::from(b'0' + value as u8),
        None if matches!(c, '零' | '○') => '0',
        None => c,
    };
    // Beside digits, a numeral starts a name such as 三叔.
    if text.contains(|c: char| c.is_ascii_digit()) { text.to_owned() } else { text.chars().map(digit).collect() }
}

fn parts(text: &str) -> Option<Vec<Part>> {
    let minguo = ["民国", "民國"].iter().find_map(|era| text.strip_prefix(era));
    let is_mark = |c: char| c.is_whitespace() || "-–/.,年月日号號".contains(c);
    let words = minguo.unwrap_or(text).split(is_mark).filter(|word| !word.is_empty());
    let mut parts = words.map(part).collect::<Option<Vec<_>>>()?;
    if let (Some(_), Some(&Part::Number(year @ ..200))) = (minguo, parts.first()) {
        parts[0] = Part::Year(BEFORE_MINGUO + year);
    }
    Some(parts)
}

fn part(word: &str) -> Option<Part> {
    if let Some(month) = MONTHS.iter().position(|name| word.len() >= 3 && name.starts_with(word)) {
        return Some(Part::Month(month as u32 + 1));
    }
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    let number = digits.parse().ok()?;
    Some(if digits.len() == 4 { Part::Year(number) } else { Part::Number(number) })
}
