//! Tables as xlsx and CSV. Text is never taken for a formula, a number or a date.
//! A cell keeps its direction to itself, so the marks that isolate names on paper are left out.

use bobing_rules::Dice;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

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

pub(super) fn xlsx(sheets: &[Worksheet]) -> Result<Vec<u8>> {
    let write = || -> std::result::Result<_, XlsxError> {
        // The text format keeps a cell text when someone edits it later.
        let text_format = Format::new().set_num_format("@");
        let heading_format = text_format.clone().set_bold();
        let money_format = Format::new().set_num_format("0.00");
        let mut workbook = Workbook::new();
        for sheet in sheets {
            let worksheet = workbook.add_worksheet().set_name(&sheet.name)?;
            for (row, cells) in (0..).zip(&sheet.rows) {
                for (column, cell) in (0..).zip(cells) {
                    match cell {
                        Cell::Heading(text) | Cell::Total(text) => {
                            worksheet.write_string_with_format(row, column, unmarked(text), &heading_format)
                        }
                        Cell::Text(text) => {
                            worksheet.write_string_with_format(row, column, unmarked(text), &text_format)
                        }
                        Cell::Number(number) => worksheet.write_number(row, column, *number as f64),
                        Cell::Money(amount) => {
                            worksheet.write_number_with_format(row, column, amount.0 as f64 / 100.0, &money_format)
                        }
                        Cell::Dice(dice) => {
                            worksheet.write_string_with_format(row, column, laid_out(*dice).to_string(), &text_format)
                        }
                        Cell::Tick | Cell::Empty => continue,
                    }?;
                }
            }
            for (column, width) in (0..).zip(column_widths(sheet)) {
                worksheet.set_column_width(column, width)?;
            }
            worksheet.set_print_fit_to_pages(1, 0);
        }
        workbook.save_to_buffer()
    };
    write().map_err(Error::unexpected)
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
