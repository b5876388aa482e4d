//! Sorting pasted text into the grid's cells. Nothing is judged or stored here: the user sees the rows first.

mod line;
mod table;

use serde::Serialize;
use ts_rs::TS;

use super::{
    past_years::{MOST_ROWS, PastYear},
    spelled_date::SpelledDate,
};
use crate::{Error, Result};

/// Room for the most rows, each with a long note.
const MOST_MEGABYTES: u64 = 1;

/// All of the text is in one of the two lists, but for headings and numbering.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PastedYears {
    rows: Vec<PastYear>,
    /// What stands above the first row, such as the page's heading.
    left_out: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<PastedYears> {
    if text.len() as u64 > MOST_MEGABYTES << 20 {
        return Err(Error::FileTooLarge { megabytes: MOST_MEGABYTES });
    }
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").replace(['\u{feff}', '\u{1a}'], "");
    let mut pasted = table::read(&text).unwrap_or_else(|| of_lines(&text));
    pasted.rows.retain(|row| !row.is_blank());
    if pasted.rows.len() > MOST_ROWS { Err(Error::TooManyRows { max: MOST_ROWS }) } else { Ok(pasted) }
}

fn of_lines(text: &str) -> PastedYears {
    let lines: Vec<&str> =
        text.lines().map(str::trim).filter(|text| !text.is_empty() && !line::is_heading(text)).collect();
    let mut rows: Vec<PastYear> = lines.iter().map(|text| line::read(text)).collect();
    let first = rows.iter().position(|row| !row.date.is_empty()).unwrap_or(0);
    PastedYears { rows: rows.split_off(first), left_out: lines[..first].iter().map(|&text| text.to_owned()).collect() }
}

/// One that is ambiguous belongs in the date's cell too, where it gets its message.
fn is_date(text: &str) -> bool {
    let is_small_number = text.trim().trim_end_matches('.').chars().all(char::is_numeric);
    match SpelledDate::read(text) {
        Err(Error::AmbiguousDate { .. }) => text.contains(char::is_numeric) && !is_small_number,
        read => read.is_ok(),
    }
}
