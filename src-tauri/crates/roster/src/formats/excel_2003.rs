//! Excel 2003's XML, which office systems export and call .xls.

use super::{
    Sheet, check_sheet_count,
    markup::{Piece, walk_xml},
};
use crate::{
    Result,
    grid::{Budget, GridBuilder},
};

pub(super) fn is_one(text: &str) -> bool {
    // A web page saved by Excel has an ExcelWorkbook.
    text.contains("urn:schemas-microsoft-com:office:spreadsheet")
        && (text.contains("<Workbook") || text.contains(":Workbook"))
}

pub(super) fn sheets(xml: &str, budget: &mut Budget) -> Result<Vec<Sheet>> {
    let (mut sheets, mut grid) = (Vec::new(), GridBuilder::new(budget));
    let (mut name, mut is_visible) = (None, true);
    let (mut row, mut next_row, mut column, mut next_column) = (0, 0_usize, 0, 0_usize);
    let (mut text, mut is_in_comment) = (None::<String>, false);
    // Whatever the declaration says, the text is decoded already.
    let body = xml.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>")).map_or(xml, |(_, body)| body);
    walk_xml(body.as_bytes(), |piece| {
        match piece {
            Piece::Open(tag) => match tag.name() {
                "Worksheet" => (name, is_visible, next_row) = (tag.attribute("Name"), true, 0),
                "Row" => {
                    row = tag.number("Index").map_or(next_row, |number| number.saturating_sub(1));
                    (next_row, next_column) =
                        (row.saturating_add(tag.number("Span").unwrap_or(0)).saturating_add(1), 0);
                    if tag.is_set("Hidden") {
                        grid.hide(row, 1)?;
                    }
                }
                "Cell" => {
                    column = tag.number("Index").map_or(next_column, |number| number.saturating_sub(1));
                    next_column = column.saturating_add(tag.number("MergeAcross").unwrap_or(0)).saturating_add(1);
                    grid.merge_down(row, column, tag.number("MergeDown").unwrap_or(0).saturating_add(1))?;
                }
                "Comment" => is_in_comment = true,
                "Data" if !is_in_comment => text = Some(String::new()),
                "Visible" => text = Some(String::new()),
                _ => {}
            },
            Piece::Text(more) => text.iter_mut().for_each(|text| text.push_str(more)),
            Piece::Close("Comment") => is_in_comment = false,
            Piece::Close("Data") => grid.put(row, column, &text.take().unwrap_or_default())?,
            Piece::Close("Visible") => is_visible = !text.take().unwrap_or_default().contains("Hidden"),
            Piece::Close("Worksheet") => {
                let grid = grid.finish()?;
                sheets.extend(is_visible.then(|| Sheet { name: name.take(), grid }));
                check_sheet_count(sheets.len())?;
            }
            Piece::Close(_) => {}
        }
        Ok(())
    })?;
    Ok(sheets)
}
