//! The filled cells of a sheet. Only those take room, so a stray cell far away costs no more than a near one.

use std::{collections::BTreeMap, mem::take, ops::Range};

use crate::{MAX_PEOPLE, Result, RosterError, text};

/// Room for the largest roster among titles, totals and spare numbered rows.
pub(crate) const MAX_ROWS: usize = 4 * MAX_PEOPLE;
pub(crate) const MAX_CELLS: usize = 100 * MAX_PEOPLE;
const MAX_TEXT_MEGABYTES: usize = 30;

/// What is left of the limits, which all the sheets of a file share.
pub(crate) struct Budget {
    cells: usize,
    text: usize,
}

impl Budget {
    pub fn new() -> Self {
        Self { cells: MAX_CELLS, text: MAX_TEXT_MEGABYTES * 1_000_000 }
    }

    pub fn spend_cell(&mut self, bytes: usize) -> Result<()> {
        self.cells = self.cells.checked_sub(1).ok_or(RosterError::TooManyCells { max: MAX_CELLS })?;
        self.spend_text(bytes)
    }

    pub fn spend_text(&mut self, bytes: usize) -> Result<()> {
        self.text = self.text.checked_sub(bytes).ok_or(RosterError::TooMuchText { megabytes: MAX_TEXT_MEGABYTES })?;
        Ok(())
    }
}

pub(crate) struct Cell {
    /// Counts the cells of its grid from 0.
    pub id: u32,
    pub column: usize,
    pub text: Box<str>,
    /// The lower part of a cell merged down several rows.
    pub is_continued: bool,
}

pub(crate) struct Row {
    /// From 0, counting empty rows too.
    pub index: usize,
    /// From left to right, and never none.
    pub cells: Vec<Cell>,
    pub is_hidden: bool,
    /// In text, how many fields the line has, empty ones included.
    pub fields: Option<usize>,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| &self.cells[at])
    }

    pub fn text(&self, column: usize) -> Option<&str> {
        self.cell(column).map(|cell| &*cell.text)
    }

    pub fn within(&self, columns: Range<usize>) -> &[Cell] {
        let from = |column| self.cells.partition_point(|cell| cell.column < column);
        &self.cells[from(columns.start)..from(columns.end.max(columns.start))]
    }
}

/// Cells as one line of text.
pub(crate) fn joined(cells: &[Cell], between: &str) -> String {
    cells.iter().map(|cell| &*cell.text).collect::<Vec<_>>().join(between)
}

#[derive(Default)]
pub(crate) struct Grid {
    /// The filled rows, from the top.
    pub rows: Vec<Row>,
    pub cells: usize,
}

/// Takes cells in any order.
pub(crate) struct GridBuilder<'a> {
    budget: &'a mut Budget,
    rows: BTreeMap<usize, Row>,
    hidden: Vec<Range<usize>>,
    /// Each a column, and the rows that its cell spans.
    merged: Vec<(usize, Range<usize>)>,
}

impl<'a> GridBuilder<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { budget, rows: BTreeMap::new(), hidden: Vec::new(), merged: Vec::new() }
    }

    pub fn put(&mut self, index: usize, column: usize, raw: &str) -> Result<()> {
        if raw.is_empty() {
            return Ok(());
        }
        self.budget.spend_cell(raw.len())?;
        let text = text::clean(raw);
        if text.is_empty() {
            return Ok(());
        }
        let row =
            self.rows.entry(index).or_insert_with(|| Row { index, cells: Vec::new(), is_hidden: false, fields: None });
        row.cells.push(Cell { id: 0, column, text: text.into(), is_continued: false });
        if self.rows.len() > MAX_ROWS { Err(RosterError::TooManyRows { max: MAX_ROWS }) } else { Ok(()) }
    }

    pub fn count_fields(&mut self, index: usize, fields: usize) {
        self.rows.entry(index).and_modify(|row| row.fields = Some(fields));
    }

    pub fn hide(&mut self, first: usize, rows: usize) -> Result<()> {
        let end = first.saturating_add(rows);
        match self.hidden.last_mut() {
            Some(last) if last.end == first => last.end = end,
            _ => {
                self.budget.spend_cell(0)?;
                self.hidden.push(first..end);
            }
        }
        Ok(())
    }

    pub fn merge_down(&mut self, first: usize, column: usize, rows: usize) -> Result<()> {
        if rows > 1 {
            self.budget.spend_cell(0)?;
            self.merged.push((column, first..first.saturating_add(rows)));
        }
        Ok(())
    }

    /// Leaves the builder empty, for the next sheet.
    pub fn finish(&mut self) -> Result<Grid> {
        self.rows.values_mut().for_each(put_in_order);
        self.continue_merged_cells()?;
        let mut hidden = take(&mut self.hidden);
        hidden.sort_by_key(|rows| rows.start);
        let mut grid = Grid::default();
        for mut row in take(&mut self.rows).into_values() {
            put_in_order(&mut row);
            let begun = hidden.partition_point(|rows| rows.start <= row.index);
            row.is_hidden = hidden[..begun].last().is_some_and(|rows| rows.contains(&row.index));
            for cell in &mut row.cells {
                cell.id = grid.cells as u32;
                grid.cells += 1;
            }
            grid.rows.push(row);
        }
        Ok(grid)
    }

    /// Only into rows that hold something else, or a name merged over two rows would fill both.
    fn continue_merged_cells(&mut self) -> Result<()> {
        let mut tops = Vec::new();
        for (column, rows) in take(&mut self.merged) {
            if let Some(text) = self.rows.get(&rows.start).and_then(|row| row.text(column)) {
                self.budget.spend_text(text.len())?;
                tops.push((column, rows.start + 1..rows.end, Box::<str>::from(text)));
            }
        }
        for (column, below, text) in tops {
            for (_, row) in self.rows.range_mut(below) {
                self.budget.spend_cell(text.len())?;
                row.cells.push(Cell { id: 0, column, text: text.clone(), is_continued: true });
            }
        }
        Ok(())
    }
}

fn put_in_order(row: &mut Row) {
    // A merged cell covers whatever was left beneath it.
    row.cells.sort_by_key(|cell| (cell.column, !cell.is_continued));
    row.cells.dedup_by_key(|cell| cell.column);
    row.cells.shrink_to_fit();
}
