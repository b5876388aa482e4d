//! Tables as xlsx. Text is never taken for a formula, a number or a date.
//!
//! The writer is large. It is a crate of its own, and a [`Workbook`] can be serialised, so that the browser edition
//! may load it apart from the history. The serialised form is only for that, and may change.

use rust_xlsxwriter::{Format, XlsxError};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Workbook {
    sheets: Vec<Sheet>,
}

#[derive(Serialize, Deserialize)]
struct Sheet {
    name: String,
    rows: Vec<Vec<Option<Content>>>,
    widths: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub enum Content {
    Bold(String),
    Text(String),
    Number(i64),
    Hundredths(u64),
}

impl Workbook {
    /// The columns' widths are in characters.
    pub fn add_sheet(&mut self, name: String, rows: Vec<Vec<Option<Content>>>, widths: Vec<u32>) {
        self.sheets.push(Sheet { name, rows, widths });
    }

    pub fn to_xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        // The text format keeps a cell text when someone edits it later.
        let text_format = Format::new().set_num_format("@");
        let bold_format = text_format.clone().set_bold();
        let money_format = Format::new().set_num_format("0.00");
        let mut workbook = rust_xlsxwriter::Workbook::new();
        for sheet in &self.sheets {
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
