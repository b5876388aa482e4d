//! Tables, and their CSV. Text is never taken for a formula, a number or a date.
//! A cell keeps its direction to itself, so the marks that isolate names on paper are left out.

use bobing_rules::Dice;

use super::page::laid_out;
use crate::{Error, Result, prizes::Money, text::unmarked};

#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Heading(String),
    Text(String),
    /// Names a row of sums.
    Total(String),
    Number(i64),
    Money(Money),
    Dice(Dice),
    /// A box to tick on paper.
    Tick,
    Empty,
}

impl From<u32> for Cell {
    fn from(count: u32) -> Self {
        Self::Number(count.into())
    }
}

#[derive(Clone)]
pub(crate) struct Worksheet {
    pub(crate) name: String,
    pub(crate) rows: Vec<Vec<Cell>>,
}

/// UTF-8 with a byte-order mark, without which Chinese Excel reads GBK. Sheets follow each other.
pub(super) fn csv(sheets: &[Worksheet]) -> Result<Vec<u8>> {
    let rows = || sheets.iter().flat_map(|sheet| &sheet.rows);
    let width = rows().map(Vec::len).max().unwrap_or(0);
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows() {
        let cells = row.iter().map(|cell| match cell {
            Cell::Heading(text) | Cell::Text(text) | Cell::Total(text) => kept_as_text(&unmarked(text)),
            Cell::Number(number) => number.to_string(),
            Cell::Money(amount) => amount.to_string(),
            Cell::Dice(dice) => laid_out(*dice).to_string(),
            Cell::Tick | Cell::Empty => String::new(),
        });
        writer.write_record(cells.chain(std::iter::repeat(String::new())).take(width)).map_err(Error::unexpected)?;
    }
    writer.into_inner().map_err(Error::unexpected)
}

/// CSV has no types, so an apostrophe goes before what a spreadsheet would compute or convert.
fn kept_as_text(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r']);
    let is_figure = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .,:/-%$¥()eE".contains(c));
    if is_formula || is_figure { format!("'{text}") } else { text.to_owned() }
}
