//! OpenDocument. calamine would lay out every repeated row and cell at once, and tell of no merged or hidden ones.

use std::{collections::HashSet, io::BufRead};

use super::{
    Sheet, check_sheet_count,
    markup::{Piece, Tag, walk_xml},
};
use crate::{
    Result,
    grid::{Budget, GridBuilder},
};

#[derive(Default)]
struct Place {
    row: usize,
    /// How many times the open row stands, and the open cell.
    rows: usize,
    column: usize,
    columns: usize,
}

struct Book<'a> {
    sheets: Vec<Sheet>,
    grid: GridBuilder<'a>,
    /// The open sheet's name, unless it is hidden.
    name: Option<String>,
    style: Option<String>,
    hiding_styles: HashSet<String>,
    place: Place,
    text: String,
    /// For a cell that shows no text.
    value: Option<String>,
    is_in_paragraph: bool,
    is_in_comment: bool,
}

pub(super) fn sheets(content: impl BufRead, budget: &mut Budget) -> Result<Vec<Sheet>> {
    let mut book = Book {
        sheets: Vec::new(),
        grid: GridBuilder::new(budget),
        name: None,
        style: None,
        hiding_styles: HashSet::new(),
        place: Place::default(),
        text: String::new(),
        value: None,
        is_in_paragraph: false,
        is_in_comment: false,
    };
    walk_xml(content, |piece| match piece {
        Piece::Open(tag) => book.open(&tag),
        Piece::Close(name) => book.close(name),
        Piece::Text(text) => {
            book.write(text);
            Ok(())
        }
    })?;
    Ok(book.sheets)
}

impl Book<'_> {
    fn open(&mut self, tag: &Tag) -> Result<()> {
        let times = |name| tag.number(name).unwrap_or(1).max(1);
        match tag.name() {
            "style" => self.style = tag.attribute("name"),
            "table-properties" if tag.attribute("display").as_deref() == Some("false") => {
                self.hiding_styles.extend(self.style.take());
                check_sheet_count(self.hiding_styles.len())?;
            }
            "table" => {
                let is_hidden = tag.attribute("style-name").is_some_and(|style| self.hiding_styles.contains(&style));
                self.name = (!is_hidden).then(|| tag.attribute("name").unwrap_or_default());
                self.place = Place::default();
            }
            "table-row" => {
                (self.place.rows, self.place.column) = (times("number-rows-repeated"), 0);
                if tag.attribute("visibility").is_some_and(|visibility| visibility != "visible") {
                    self.grid.hide(self.place.row, self.place.rows)?;
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.text.clear();
                self.value = tag.attribute("value").or_else(|| tag.attribute("string-value"));
                self.place.columns = times("number-columns-repeated");
                self.grid.merge_down(self.place.row, self.place.column, times("number-rows-spanned"))?;
            }
            "annotation" => self.is_in_comment = true,
            "p" => {
                self.is_in_paragraph = true;
                self.write("\n");
            }
            "line-break" => self.write("\n"),
            "s" | "tab" => self.write(" "),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if self.is_in_paragraph && !self.is_in_comment {
            self.text.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "p" => self.is_in_paragraph = false,
            "annotation" => self.is_in_comment = false,
            "table-cell" | "covered-table-cell" => self.end_cell()?,
            "table-row" => self.place.row = self.place.row.saturating_add(self.place.rows),
            "table" => {
                let grid = self.grid.finish()?;
                self.sheets.extend(self.name.take().map(|name| Sheet { name: Some(name), grid }));
                check_sheet_count(self.sheets.len())?;
            }
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) -> Result<()> {
        let Place { row, rows, column, columns } = self.place;
        self.place.column = column.saturating_add(columns);
        let (shown, value) = (std::mem::take(&mut self.text), self.value.take().unwrap_or_default());
        let text = if shown.trim().is_empty() { &value } else { shown.trim() };
        if self.name.is_some() && !text.is_empty() && column < self.place.column {
            for row in row..row.saturating_add(rows) {
                (column..self.place.column).try_for_each(|column| self.grid.put(row, column, text))?;
            }
        }
        Ok(())
    }
}
