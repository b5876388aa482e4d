//! The tables of a web page, which office systems export and call .xls. They follow each other in one grid.

use std::collections::HashMap;

use super::markup::{Piece, Tag, walk_html};
use crate::{
    Result, RosterError,
    grid::{Budget, Grid, GridBuilder},
};

/// As in browsers.
const MAX_COLUMN_SPAN: usize = 1000;

struct Page<'a> {
    grid: GridBuilder<'a>,
    row: usize,
    next_column: usize,
    is_in_row: bool,
    /// The open cell's column and text.
    cell: Option<(usize, String)>,
    /// For a column where a cell spans rows: the first row below it, and the first column beside it.
    spans: HashMap<usize, (usize, usize)>,
    /// Bounds the work of stepping over them.
    steps: Budget,
}

pub(super) fn grid(html: &str, budget: &mut Budget) -> Result<Grid> {
    let mut page = Page {
        grid: GridBuilder::new(budget),
        row: 0,
        next_column: 0,
        is_in_row: false,
        cell: None,
        spans: HashMap::new(),
        steps: Budget::new(),
    };
    walk_html(without_code(html).as_bytes(), |piece| match piece {
        Piece::Open(tag) => page.open(&tag),
        Piece::Close(name) => page.close(name),
        Piece::Text(text) => {
            page.write(&text.replace(['\n', '\r', '\t'], " "));
            Ok(())
        }
    })?;
    page.end_row()?;
    if page.row == 0 { Err(RosterError::NotARoster) } else { page.grid.finish() }
}

/// Scripts and styles are not markup, and may hold a `<`.
fn without_code(html: &str) -> String {
    let lower = html.to_ascii_lowercase();
    let (mut kept, mut from) = (String::new(), 0);
    for (at, _) in lower.match_indices("<s") {
        let code = [("<script", "</script"), ("<style", "</style")];
        if let Some((_, end)) = code.iter().find(|(start, _)| at >= from && lower[at..].starts_with(start)) {
            kept.push_str(&html[from..at]);
            from = lower[at..].find(end).map_or(html.len(), |length| at + length);
        }
    }
    kept + &html[from..]
}

impl Page<'_> {
    fn open(&mut self, tag: &Tag) -> Result<()> {
        match tag.name().to_ascii_lowercase().as_str() {
            "tr" => {
                self.end_row()?;
                self.is_in_row = true;
                let style = tag.attribute("style").unwrap_or_default().replace(' ', "");
                if style.contains("display:none") {
                    self.grid.hide(self.row, 1)?;
                }
            }
            "td" | "th" => self.begin_cell(tag)?,
            "br" | "p" | "div" | "li" => self.write("\n"),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name.to_ascii_lowercase().as_str() {
            "td" | "th" => self.end_cell(),
            "tr" => self.end_row(),
            "table" => {
                self.spans = HashMap::new();
                self.end_row()
            }
            _ => Ok(()),
        }
    }

    fn write(&mut self, text: &str) {
        if let Some((_, cell)) = &mut self.cell {
            cell.push_str(text);
        }
    }

    fn begin_cell(&mut self, tag: &Tag) -> Result<()> {
        self.end_cell()?;
        self.is_in_row = true;
        while let Some(&(_, beside)) = self.spans.get(&self.next_column).filter(|(below, _)| self.row < *below) {
            self.steps.spend_cell(0)?;
            self.next_column = beside;
        }
        let column = self.next_column;
        self.next_column = column.saturating_add(tag.number("colspan").unwrap_or(1).clamp(1, MAX_COLUMN_SPAN));
        if let Some(rows @ 2..) = tag.number("rowspan") {
            self.grid.merge_down(self.row, column, rows)?;
            self.spans.insert(column, (self.row.saturating_add(rows), self.next_column));
        }
        self.cell = Some((column, String::new()));
        Ok(())
    }

    fn end_cell(&mut self) -> Result<()> {
        self.cell.take().map_or(Ok(()), |(column, text)| self.grid.put(self.row, column, text.trim()))
    }

    fn end_row(&mut self) -> Result<()> {
        self.end_cell()?;
        self.row += usize::from(self.is_in_row);
        (self.is_in_row, self.next_column) = (false, 0);
        Ok(())
    }
}
