//! Tables as a workbook and as CSV. Text is never taken for a formula, a number or a date.
//! A cell keeps its direction to itself, so the marks that isolate names on paper are left out.

use bobing_rules::Dice;
use bobing_workbook::{Content, Workbook};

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

pub(super) fn workbook(sheets: &[Worksheet]) -> Workbook {
    let mut workbook = Workbook::default();
    for sheet in sheets {
        let rows = sheet.rows.iter().map(|row| row.iter().map(content).collect()).collect();
        workbook.add_sheet(sheet.name.clone(), rows, column_widths(sheet));
    }
    workbook
}

fn content(cell: &Cell) -> Option<Content> {
    Some(match cell {
        Cell::Heading(text) | Cell::Total(text) => Content::Bold(unmarked(text).to_string()),
        Cell::Text(text) => Content::Text(unmarked(text).to_string()),
        Cell::Dice(dice) => Content::Text(laid_out(*dice).to_string()),
        Cell::Number(number) => Content::Number(*number),
        Cell::Money(amount) => Content::Hundredths(amount.0),
        Cell::Tick | Cell::Empty => return None,
    })
}

/// Fits each column to the table's text. A row of one cell is a note, which may run on.
fn column_widths(sheet: &Worksheet) -> Vec<u32> {
    let mut widths = vec![9; sheet.rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in sheet.rows.iter().filter(|row| row.len() > 1) {
        for (width, cell) in widths.iter_mut().zip(row) {
            if let Cell::Heading(text) | Cell::Text(text) = cell {
                *width = (*width).max(crate::text::width(text).min(50) + 2);
            }
        }
    }
    widths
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
