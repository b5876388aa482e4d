//! xlsx and xlsb, cell by cell.

use std::{
    collections::HashMap,
    io::{BufRead, Cursor},
};

use calamine::{Reader, SheetType, SheetVisible, Xlsb, Xlsx};

use super::{
    Sheet,
    archive::Archive,
    check_sheet_count, damaged,
    markup::{Piece, walk_xml},
    shown,
};
use crate::{
    Result, RosterError,
    grid::{Budget, GridBuilder},
};

pub(super) fn sheets(bytes: &[u8], archive: &mut Archive, budget: &mut Budget) -> Result<Vec<Sheet>> {
    if archive.has("workbook.bin") {
        return binary_sheets(bytes, archive, budget);
    }
    let paths = sheet_paths(archive)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut grid) = (Vec::new(), GridBuilder::new(budget));
    for name in visible(book.sheets_metadata())? {
        let path = paths.get(&name).ok_or(RosterError::NotARoster)?;
        note_hidden_and_merged(archive.part(path)?, &mut grid)?;
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.put(row as usize, column as usize, &shown(cell.get_value()))?;
        }
        sheets.push(Sheet { name: Some(name), grid: grid.finish()? });
    }
    Ok(sheets)
}

fn binary_sheets(bytes: &[u8], archive: &mut Archive, budget: &mut Budget) -> Result<Vec<Sheet>> {
    // Each sheet is charged for, though calamine does the reading.
    for path in targets(archive, "workbook.bin.rels")?.values().filter(|path| path.contains("worksheets")) {
        archive.part(path)?;
    }
    let mut book = Xlsb::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut grid) = (Vec::new(), GridBuilder::new(budget));
    for name in visible(book.sheets_metadata())? {
        for merged in book.merge_cells_by_sheet_name(&name).unwrap_or_default() {
            note_merged(&merged, &mut grid)?;
        }
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.put(row as usize, column as usize, &shown(cell.get_value()))?;
        }
        sheets.push(Sheet { name: Some(name), grid: grid.finish()? });
    }
    Ok(sheets)
}

pub(super) fn visible(sheets: &[calamine::Sheet]) -> Result<Vec<String>> {
    check_sheet_count(sheets.len())?;
    let is_seen =
        |sheet: &&calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    Ok(sheets.iter().filter(is_seen).map(|sheet| sheet.name.clone()).collect())
}

pub(super) fn note_merged(merged: &calamine::Dimensions, grid: &mut GridBuilder) -> Result<()> {
    let rows = merged.end.0.saturating_sub(merged.start.0).saturating_add(1);
    grid.merge_down(merged.start.0 as usize, merged.start.1 as usize, rows as usize)
}

/// The path that each id stands for.
fn targets(archive: &mut Archive, relations: &str) -> Result<HashMap<String, String>> {
    let mut targets = HashMap::new();
    walk_xml(archive.part(relations)?, |piece| {
        if let Piece::Open(tag) = piece {
            targets.extend(tag.attribute("Id").zip(tag.attribute("Target")));
        }
        Ok(())
    })?;
    Ok(targets)
}

/// By the sheet's name.
fn sheet_paths(archive: &mut Archive) -> Result<HashMap<String, String>> {
    let (mut targets, mut paths) = (targets(archive, "workbook.xml.rels")?, HashMap::new());
    walk_xml(archive.part("workbook.xml")?, |piece| {
        if let Piece::Open(tag) = piece
            && tag.name() == "sheet"
        {
            paths.extend(tag.attribute("name").zip(tag.attribute("id").and_then(|id| targets.remove(&id))));
        }
        Ok(())
    })?;
    Ok(paths)
}

/// calamine tells of no hidden rows. Merged cells are noted on the same pass.
fn note_hidden_and_merged(sheet: impl BufRead, grid: &mut GridBuilder) -> Result<()> {
    let mut next_row = 0;
    walk_xml(sheet, |piece| match piece {
        Piece::Open(tag) if tag.name() == "row" => {
            let row = tag.number("r").map_or(next_row, |number| number.saturating_sub(1));
            next_row = row.saturating_add(1);
            if tag.is_set("hidden") { grid.hide(row, 1) } else { Ok(()) }
        }
        Piece::Open(tag) if tag.name() == "mergeCell" => {
            let corners = tag.attribute("ref").and_then(|range| {
                let (start, end) = range.split_once(':')?;
                Some(calamine::Dimensions::new(position(start)?, position(end)?))
            });
            corners.map_or(Ok(()), |merged| note_merged(&merged, grid))
        }
        _ => Ok(()),
    })
}

/// `B3` is row 2 and column 1.
pub(super) fn position(reference: &str) -> Option<(u32, u32)> {
    let (letters, digits) = reference.split_at(reference.find(|c: char| c.is_ascii_digit())?);
    let push = |column: u32, letter: char| column.checked_mul(26)?.checked_add(letter.to_digit(36)? - 9);
    let column = letters.chars().try_fold(0, push)?;
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
