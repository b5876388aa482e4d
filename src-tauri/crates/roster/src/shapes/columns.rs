//! Columns under headings, with sections among the rows and further tables below.

use std::collections::HashMap;

use super::{
    blocks::Plan,
    headings::{self, Headings},
    person::Table,
    sections::{self, Section},
};
use crate::{
    Doubt, Layout, Line, Result, Use,
    account::Account,
    entry::{self, Commas, Setting},
    grid::{Cell, Row},
    words::{
        clutter,
        heading::Role,
        label::{self, Label},
        name::{Likeness, likeness},
    },
};

pub(super) fn read(first: &Headings, rows: &[Row], account: &mut Account) -> Result<()> {
    let further = |from: usize, last: &Headings| (from..rows.len()).find_map(|at| headings::again(last, rows, at));
    let (mut next, mut sections) = (Some(first.clone()), Sections::default());
    while let Some(headings) = next {
        next = further(headings.body, &headings);
        let body = &rows[headings.body..next.as_ref().map_or(rows.len(), |next| next.top)];
        let plan = Plan::new(&headings, body);
        if headings.top == first.top {
            let has_sections =
                next.is_some() || plan.blocks.len() > 1 || body.iter().any(|row| lone_label(&row.cells).is_some());
            read_above(&rows[..first.top], &headings, &plan, has_sections.then_some(&mut sections), account)?;
        }
        for row in &rows[headings.top..headings.body] {
            account.push(Line::of(row, &row.cells, Use::Heading))?;
        }
        read_body(Table::new(&headings, &plan, body), body, &mut sections, account)?;
    }
    Ok(())
}

/// By the user's choice of columns, or a guess at them.
pub(super) fn read_as(layout: &Layout, rows: &[Row], account: &mut Account) -> Result<()> {
    let start = layout.header.map_or(0, |header| rows.partition_point(|row| row.index <= header));
    let at = start.checked_sub(1).filter(|&at| Some(rows[at].index) == layout.header);
    let headings = at.map_or_else(Headings::default, |at| Headings::of_row(rows, at));
    let plan = Plan::chosen(layout, &headings);
    for (index, row) in rows[..start].iter().enumerate() {
        account.push(Line::of(row, &row.cells, if Some(index) == at { Use::Heading } else { Use::Notice }))?;
    }
    let body = &rows[start..];
    read_body(Table::new(&headings, &plan, body), body, &mut Sections::default(), account)
}

/// Each block's section.
#[derive(Default)]
struct Sections {
    shared: Section,
    /// Once blocks have had labels of their own.
    own: HashMap<usize, Section>,
}

impl Sections {
    fn open(&mut self, label: Label, block: usize, is_alone_on_row: bool) {
        if is_alone_on_row && self.own.is_empty() {
            self.shared.open(label);
        } else {
            self.own.entry(block).or_default().open(label);
        }
    }

    fn apply(&self, line: &mut Line, block: usize) {
        self.own.get(&block).unwrap_or(&self.shared).apply(line);
    }
}

/// A label by itself, or with a count beside it.
fn lone_label(cells: &[Cell]) -> Option<Label> {
    let are_counts = cells.len() < 3 && cells[1..].iter().all(|cell| clutter::of(&cell.text) == Some(Use::Total));
    are_counts.then(|| label::of(&cells[0].text)).flatten().filter(|_| !cells[0].is_continued)
}

/// Titles, unless a sort has left people above their headings.
fn read_above(
    rows: &[Row],
    headings: &Headings,
    plan: &Plan,
    mut sections: Option<&mut Sections>,
    account: &mut Account,
) -> Result<()> {
    for row in rows {
        let labels: Option<Vec<Label>> = row.cells.iter().map(|cell| label::of(&cell.text)).collect();
        let is_full = row.cells.len() > 1 && row.cells.len() == headings.columns.len();
        let least = if is_full { Likeness::Possible } else { Likeness::Plain };
        let name =
            row.text(plan.blocks[0].name).filter(|name| likeness(name) >= least && Role::of(name) == Role::Unknown);
        let line = match (clutter::of(&row.cells[0].text), labels.zip(sections.as_deref_mut()), name) {
            (Some(why), ..) => Line::of(row, &row.cells, why),
            (None, Some((labels, sections)), _) => {
                for (cell, label) in row.cells.iter().zip(labels) {
                    sections.open(label, plan.block_of(cell.column), row.cells.len() == 1);
                }
                Line::of(row, &row.cells, Use::Heading)
            }
            (None, None, Some(name)) if !row.cells[0].text.ends_with([':', '：']) => {
                let setting = Setting { least, commas: Commas::Unknown, is_cell: true };
                let mut line = Line::of(row, &row.cells, Use::Person).with(entry::read(name, setting));
                line.raise(Doubt::Misaligned);
                line
            }
            _ => Line::of(row, &row.cells, Use::Notice),
        };
        account.push(line)?;
    }
    Ok(())
}

fn read_body<'a>(mut table: Table<'a>, body: &'a [Row], sections: &mut Sections, account: &mut Account) -> Result<()> {
    let (start, mut places, mut stretch) = (account.lines.len(), Vec::new(), 0);
    let plan = table.plan;
    for row in body {
        if let Some(used) = table.of_whole_row(row) {
            places.push((stretch, usize::MAX));
            account.push(Line::of(row, &row.cells, used))?;
            continue;
        }
        for cells in row.cells.chunk_by(|one, next| plan.block_of(one.column) == plan.block_of(next.column)) {
            let (block, is_alone) = (plan.block_of(cells[0].column), cells.len() == row.cells.len());
            let line = if let Some(label) = lone_label(cells).filter(|_| table.may_head_section(row, &cells[0])) {
                sections.open(label, block, is_alone);
                stretch += usize::from(is_alone);
                Line::of(row, cells, Use::Heading)
            } else if row.cells.len() == 1 && sections::heads_the_absent(&cells[0].text) {
                sections.shared.open_for_absent();
                sections.own.values_mut().for_each(Section::open_for_absent);
                Line::of(row, cells, Use::Heading)
            } else {
                let mut line = table.person(row, cells, &plan.blocks[block]);
                sections.apply(&mut line, block);
                line
            };
            places.push((stretch, if plan.is_row_per_table() { 0 } else { block }));
            account.push(line)?;
        }
    }
    if plan.blocks.len() > 1 && !plan.is_row_per_table() {
        account.reorder(start, places);
    }
    Ok(())
}
