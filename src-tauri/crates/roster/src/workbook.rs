//! xlsx, xls and ods, with each merged cell applied to all its rows.

use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Reader, SheetVisible, Sheets};

use super::{Grid, MAX_COLUMNS, MAX_ROWS, Reading, RosterChoices, layout, too_many};
use crate::{Result, RosterError};

const MAX_UNPACKED_MEGABYTES: u64 = 100;

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub(super) fn grid(bytes: &[u8], choices: &RosterChoices, reading: &mut Reading) -> Result<Grid> {
    check_unpacked_size(bytes)?;
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| RosterError::NotARoster)?;
    let visible = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    reading.sheets = visible.map(|sheet| sheet.name.clone()).collect();
    let wanted = choices.sheet.as_ref().map_or(&reading.sheets[..], std::slice::from_ref);

    let mut sheets =
        wanted.iter().map(|name| Ok((name.clone(), sheet(&mut book, bytes, name)?))).collect::<Result<Vec<_>>>()?;
    sheets.retain(|(_, grid)| grid.iter().flatten().any(|cell| !cell.is_empty()));
    if sheets.iter().any(|(_, grid)| layout::detect(grid).0.header.is_some()) {
        sheets.retain(|(_, grid)| layout::detect(grid).0.header.is_some());
    }
    if sheets.len() > 1 {
        reading.problem = Some(RosterError::Sheets {
            names: sheets.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", "),
        });
    }
    let (name, grid) = sheets.into_iter().next().ok_or(RosterError::Empty)?;
    reading.sheet = Some(name);
    Ok(grid)
}

/// Counts what really comes out, as the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return Ok(()) };
    let mut room = MAX_UNPACKED_MEGABYTES * 1_000_000;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| RosterError::NotARoster)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| RosterError::NotARoster)?;
        room = room.checked_sub(size).ok_or(RosterError::WorkbookTooLarge { megabytes: MAX_UNPACKED_MEGABYTES })?;
    }
    Ok(())
}

fn sheet(book: &mut Book, bytes: &[u8], name: &str) -> Result<Grid> {
    let range = book.worksheet_range(name).map_err(|_| RosterError::NotARoster)?;
    let (top, left) = range.start().map_or((0, 0), |(row, column)| (row as usize, column as usize));
    if top + range.height() > MAX_ROWS {
        return Err(too_many());
    }
    let cells = |row: &[Data]| {
        vec![String::new(); left]
            .into_iter()
            .chain(row.iter().map(|cell| cell.to_string().trim().to_owned()))
            .take(MAX_COLUMNS)
            .collect()
    };
    let mut grid: Grid = vec![Vec::new(); top].into_iter().chain(range.rows().map(cells)).collect();
    let merged = match book {
        Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(name).unwrap_or_default(),
        Sheets::Xls(book) => book.merge_cells_by_sheet_name(name).unwrap_or_default(),
        Sheets::Xlsb(book) => book.merge_cells_by_sheet_name(name).unwrap_or_default(),
        Sheets::Ods(_) => merged_in_ods(bytes, name).unwrap_or_default(),
    };
    for Dimensions { start, end } in merged {
        let (first, column) = (start.0 as usize, start.1 as usize);
        let value = grid.get(first).and_then(|row| row.get(column)).cloned().unwrap_or_default();
        // Only beside other cells, or a name merged over two rows would be two people.
        for row in
            grid.iter_mut().take(end.0 as usize + 1).skip(first).filter(|row| row.iter().any(|cell| !cell.is_empty()))
        {
            row.get_mut(column).into_iter().for_each(|cell| value.clone_into(cell));
        }
    }
    Ok(grid)
}

/// calamine does not report these for ods.
fn merged_in_ods(bytes: &[u8], name: &str) -> Option<Vec<Dimensions>> {
    let content =
        io::read_to_string(zip::ZipArchive::new(Cursor::new(bytes)).ok()?.by_name("content.xml").ok()?).ok()?;
    let document = roxmltree::Document::parse(&content).ok()?;
    let attribute = |node: roxmltree::Node, wanted: &str| {
        Some(node.attributes().find(|found| found.name() == wanted)?.value().to_owned())
    };
    let count = |node, wanted| attribute(node, wanted).and_then(|text| text.parse::<u32>().ok()).unwrap_or(1);
    let table = document
        .descendants()
        .find(|node| node.has_tag_name("table") && attribute(*node, "name").as_deref() == Some(name))?;
    let (mut merged, mut row) = (Vec::new(), 0_u32);
    for line in table.descendants().filter(|node| node.has_tag_name("table-row")) {
        let mut column = 0_u32;
        for cell in line.children().filter(roxmltree::Node::is_element) {
            if let spanned @ 2.. = count(cell, "number-rows-spanned") {
                merged.push(Dimensions { start: (row, column), end: (row.saturating_add(spanned - 1), column) });
            }
            column = column.saturating_add(count(cell, "number-columns-repeated"));
        }
        row = row.saturating_add(count(line, "number-rows-repeated"));
    }
    Some(merged)
}
