//! Excel 97–2003. calamine lays out the whole book as it opens it, so its records are added up first.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, Xls, XlsError, XlsOptions};

use super::{
    Sheet, check_sheet_count, damaged, shown,
    xlsx::{note_merged, visible},
};
use crate::{
    Result, RosterError,
    grid::{Budget, GridBuilder, MAX_CELLS},
};

/// Between the corners of the sheets, filled or not.
const MAX_SPANNED_CELLS: usize = 2_500_000;

// The kinds of record, from MS-XLS 2.3.
const FORMULA: u16 = 0x06;
const END: u16 = 0x0a;
const PASSWORD: u16 = 0x2f;
const CONTINUE: u16 = 0x3c;
const SHEET: u16 = 0x85;
const NUMBERS: u16 = 0xbd;
const STRINGS: u16 = 0xfc;
const STRING_CELL: u16 = 0xfd;
const ROW: u16 = 0x208;
const ARRAY_FORMULA: u16 = 0x221;
const SHARED_FORMULA: u16 = 0x4bc;
const BEGINNING: u16 = 0x809;

pub(super) fn sheets(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>> {
    let hidden_rows = survey(&workbook_stream(bytes)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_SPANNED_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => RosterError::Password,
        XlsError::CellLimitExceeded { max, .. } => RosterError::TooManyCells { max },
        _ => RosterError::NotARoster,
    })?;
    let (mut sheets, mut grid) = (Vec::new(), GridBuilder::new(budget));
    for name in visible(book.sheets_metadata())? {
        let order = book.sheets_metadata().iter().position(|sheet| sheet.name == name);
        for &row in order.and_then(|order| hidden_rows.get(order)).into_iter().flatten() {
            grid.hide(row, 1)?;
        }
        for merged in book.merge_cells_by_sheet_name(&name).unwrap_or_default() {
            note_merged(&merged, &mut grid)?;
        }
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let text = match value {
                Data::DateTime(time) => shown(&DataRef::DateTime(*time)).into_owned(),
                other => other.to_string(),
            };
            grid.put(top as usize + row, left as usize + column, &text)?;
        }
        sheets.push(Sheet { name: Some(name), grid: grid.finish()? });
    }
    Ok(sheets)
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An xlsx with a password is wrapped in the older format.
    if file.is_stream("EncryptedPackage") {
        return Err(RosterError::Password);
    }
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(name).map_err(damaged)?.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    if records(&stream).take(4).any(|(kind, _)| kind == PASSWORD) { Err(RosterError::Password) } else { Ok(stream) }
}

fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(bytes.get(at..at + length)?.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// From a beginning to its end, with the charts within.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, length) = (number(stream, 0, 2)? as u16, number(stream, 2, 2)?);
        let data;
        (data, stream) = stream[4..].split_at_checked(length)?;
        depth += i32::from(kind == BEGINNING) - i32::from(kind == END);
        (kind != END || depth > 0).then_some((kind, data))
    })
}

/// Refuses a book that would be too large once laid out. Gives each sheet's hidden rows, which calamine does not.
fn survey(stream: &[u8]) -> Result<Vec<Vec<usize>>> {
    let starts: Vec<usize> =
        records(stream).filter(|(kind, _)| *kind == SHEET).filter_map(|(_, data)| number(data, 0, 4)).collect();
    check_sheet_count(starts.len())?;
    let lengths = string_lengths(stream);
    if lengths.len() > MAX_CELLS {
        return Err(RosterError::TooManyCells { max: MAX_CELLS });
    }
    let (mut budget, mut unread, mut hidden_rows) = (Budget::new(), stream.len(), Vec::new());
    for start in starts {
        let (mut hidden, mut formulas, mut longest_formula) = (Vec::new(), 0_usize, 0);
        for (kind, data) in records(stream.get(start..).unwrap_or_default()) {
            // Sheets do not overlap.
            unread = unread.checked_sub(4 + data.len()).ok_or(RosterError::NotARoster)?;
            match kind {
                ROW if data.get(12).is_some_and(|flags| flags & 0x20 != 0) => hidden.extend(number(data, 0, 2)),
                STRING_CELL => {
                    let length = number(data, 6, 4).and_then(|index| lengths.get(index));
                    budget.spend_cell(length.copied().unwrap_or(0))?;
                }
                NUMBERS => (1..data.len() / 6).try_for_each(|_| budget.spend_cell(0))?,
                FORMULA => formulas += 1,
                ARRAY_FORMULA | SHARED_FORMULA => longest_formula = longest_formula.max(data.len()),
                _ => {}
            }
        }
        budget.spend_text(formulas.saturating_mul(longest_formula))?;
        hidden_rows.push(hidden);
    }
    Ok(hidden_rows)
}

/// About how many bytes each shared string takes (MS-XLS 2.5.293).
fn string_lengths(stream: &[u8]) -> Vec<usize> {
    let mut table = records(stream).skip_while(|(kind, _)| *kind != STRINGS);
    let mut data = table.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let mut continued = table.take_while(|(kind, _)| *kind == CONTINUE).map(|(_, data)| data);
    let next_length = || {
        while data.is_empty() {
            data = continued.next()?;
        }
        let (characters, mut flags) = (number(data, 0, 2)?, *data.get(2)?);
        let (runs_size, extra_size) = (usize::from(flags & 8) / 4, usize::from(flags & 4));
        let mut trailing = number(data, 3 + runs_size, extra_size)?.saturating_add(4 * number(data, 3, runs_size)?);
        data = &data[3 + runs_size + extra_size..];
        let (mut left, mut length) = (characters, 0);
        loop {
            let width = 1 + usize::from(flags & 1);
            let here = left.min(data.len() / width);
            (left, length, data) = (left - here, length + here * width, &data[here * width..]);
            if left == 0 {
                break;
            }
            // Characters that run on into the next record state their width again.
            (flags, data) = continued.next()?.split_first().map(|(flags, rest)| (*flags, rest))?;
        }
        while trailing > data.len() {
            trailing -= data.len();
            data = continued.next()?;
        }
        data = &data[trailing..];
        Some(length)
    };
    std::iter::from_fn(next_length).take(MAX_CELLS + 1).collect()
}
