//! Tables as xlsx. Text is never taken for a formula, a number or a date.

use rust_xlsxwriter::{Format, XlsxError};
use serde::{Deserialize, Serialize};

use super::{
    page::laid_out,
    spreadsheet::{Cell, Worksheet},
};
use crate::{
    Error, Result,
    text::{unmarked, width},
};

/// A document's tables, ready to be written. The writer is large, so a host may hand this to another part of
/// itself. Its serialised form is only for that, and may change.
#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub struct Workbook(Vec<Sheet>);

#[derive(Serialize, Deserialize)]
struct Sheet {
    name: String,
    rows: Vec<Vec<Option<Content>>>,
    widths: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
enum Content {
    Bold(String),
    Text(String),
    Number(i64),
    Hundredths(u64),
}

impl Workbook {
    pub(super) fn new(sheets: &[Worksheet]) -> Self {
        let sheet = |sheet: &Worksheet| Sheet {
            name: sheet.name.clone(),
            rows: sheet.rows.iter().map(|row| row.iter().map(content).collect()).collect(),
            widths: column_widths(sheet),
        };
        Self(sheets.iter().map(sheet).collect())
    }

    pub fn to_xlsx(&self) -> Result<Vec<u8>> {
        self.write().map_err(Error::unexpected)
    }

    fn write(&self) -> std::result::Result<Vec<u8>, XlsxError> {
        // The text format keeps a cell text when someone edits it later.
        let text_format = Format::new().set_num_format("@");
        let bold_format = text_format.clone().set_bold();
        let money_format = Format::new().set_num_format("0.00");
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for sheet in &self.0 {
            let worksheet = workbook.add_worksheet().set_name(&sheet.name)?;
            for (row, cells) in (0..).zip(&sheet.rows) {
                for (column, cell) in (0..).zip(cells) {
                    match cell {
                        Some(Content::Bold(text)) => {
                            worksheet.write_string_with_format(row, column, text, &bold_format)
                        }
                        Some(Content::Text(text)) => {
                            worksheet.write_string_with_format(row, column, text, &text_format)
                        }
                        Some(Content::Number(number)) => worksheet.write_number(row, column, *number as f64),
                        Some(Content::Hundredths(amount)) => {
                            worksheet.write_number_with_format(row, column, *amount as f64 / 100.0, &money_format)
                        }
                        None => continue,
                    }?;
                }
            }
            for (column, width) in (0..).zip(&sheet.widths) {
                worksheet.set_column_width(column, *width)?;
            }
            worksheet.set_print_fit_to_pages(1, 0);
        }
        workbook.save_to_buffer()
    }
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
        for (widest, cell) in widths.iter_mut().zip(row) {
            if let Cell::Heading(text) | Cell::Text(text) = cell {
                *widest = (*widest).max(width(text).min(50) + 2);
            }
        }
    }
    widths
}
