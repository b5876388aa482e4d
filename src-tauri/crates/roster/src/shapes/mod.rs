//! The shapes that explain a grid. Each claims the cells that it understands, and leaves the rest to be doubted.

mod blocks;
mod column_per_table;
mod columns;
mod companions;
mod details;
mod headings;
mod labelled;
mod leaders;
pub(crate) mod list;
mod name_columns;
mod numbered;
mod person;
mod sections;
mod unheaded;

use crate::{
    Layout, Line, Result, RosterError,
    account::Account,
    entry::Commas,
    grid::Grid,
    words::{
        clutter,
        name::{Likeness, likeness},
    },
};

#[derive(Default)]
pub(crate) struct Explained {
    pub lines: Vec<Line>,
    pub layout: Layout,
    /// A doubt about the columns as a whole.
    pub problem: Option<RosterError>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Hints<'a> {
    pub layout: Option<&'a Layout>,
    /// The user has said that it is a plain list, so a name needs no number.
    pub is_list: bool,
}

pub(crate) fn explain(grid: &Grid, hints: Hints) -> Result<Explained> {
    let mut account = Account::default();
    let headed = headings::find(&grid.rows);
    let (detected, problem) = match &headed {
        Some(headings) => blocks::Plan::new(headings, &grid.rows[headings.body..]).into_layout(headings),
        None if column_per_table::fits(&grid.rows) => (Layout::default(), None),
        None => unheaded::guess(&grid.rows),
    };
    match (hints.layout.filter(|&chosen| *chosen != detected), &headed) {
        (Some(chosen), _) => columns::read_as(chosen, &grid.rows, &mut account)?,
        (None, Some(headings)) => columns::read(headings, &grid.rows, &mut account)?,
        (None, None) if problem.is_some() => columns::read_as(&detected, &grid.rows, &mut account)?,
        (None, None) if column_per_table::fits(&grid.rows) => column_per_table::read(&grid.rows, &mut account)?,
        (None, None) => {
            let commas = if grid.rows.len() == 1 { Commas::PartPeople } else { Commas::Unknown };
            list::read(&grid.rows, list::Manner { commas, is_trusted: hints.is_list }, &mut account)?;
        }
    }
    Ok(Explained {
        lines: account.close(grid)?,
        layout: hints.layout.cloned().unwrap_or(detected),
        problem: problem.filter(|_| hints.layout.is_none()),
    })
}

/// How likely a sheet is the roster.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Promise {
    /// Such as a blank template.
    Nobody,
    Words,
    Names,
    Headed,
}

pub(crate) fn promise(grid: &Grid) -> Promise {
    const SAMPLE_CELLS: usize = 200;
    if let Some(headings) = headings::find(&grid.rows) {
        let body = &grid.rows[headings.body..];
        let name = blocks::Plan::new(&headings, body).blocks[0].name;
        let entries =
            body.iter().filter(|row| !clutter::is_example(&row.cells[0].text)).filter_map(|row| row.text(name));
        let has_people =
            entries.take(SAMPLE_CELLS).any(|text| clutter::of(text).is_none() && !clutter::is_notice(text));
        return if has_people { Promise::Headed } else { Promise::Nobody };
    }
    let texts = grid.rows.iter().flat_map(|row| &row.cells).map(|cell| &*cell.text).take(SAMPLE_CELLS);
    match texts.filter(|text| clutter::of(text).is_none()).map(likeness).max().unwrap_or(Likeness::None) {
        Likeness::Plain => Promise::Names,
        Likeness::Possible => Promise::Words,
        Likeness::Unlikely | Likeness::None => Promise::Nobody,
    }
}
