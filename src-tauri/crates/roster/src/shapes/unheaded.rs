//! Columns without a known heading. Only names, and numbers that count them, speak for themselves.

use std::collections::{BTreeMap, HashSet};

use crate::{
    Layout, RosterError,
    grid::Row,
    words::{
        clutter,
        label::{self, Label},
        name::{self, Likeness},
        numbering,
    },
};

const SAMPLE_ROWS: usize = 200;
const MAX_COLUMNS: usize = 200;

/// The likeliest layout, and a doubt unless the rows can be read as the lines of a list.
pub(super) fn guess(rows: &[Row]) -> (Layout, Option<RosterError>) {
    let is_telling = |row: &&Row| row.cells.len() > 1 && clutter::of(&row.cells[0].text).is_none();
    let sample: Vec<&Row> = rows.iter().filter(is_telling).take(SAMPLE_ROWS).collect();
    let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for cell in sample.iter().flat_map(|row| row.cells.iter().take(MAX_COLUMNS)) {
        columns.entry(cell.column).or_default().push(&cell.text);
    }
    let share = |texts: &[&str], is: fn(&str) -> bool| 100 * texts.iter().filter(|text| is(text)).count() / texts.len();
    let is_plain: fn(&str) -> bool = |text| name::likeness(text) == Likeness::Plain;
    let is_table: fn(&str) -> bool = |text| matches!(label::of(text), Some(Label::Table(_)));
    let is_group: fn(&str) -> bool = |text| matches!(label::of(text), Some(Label::Group(_)));
    let first = columns.keys().next().copied();
    let leads_rows = |column: usize, texts: &[&str]| {
        let are_distinct = texts.iter().collect::<HashSet<_>>().len() == texts.len();
        let are_numbers = share(texts, numbering::is_bare) == 100 || share(texts, name::is_staff_number) == 100;
        let are_labels = share(texts, is_table) == 100 || share(texts, is_group) == 100 && columns.len() > 2;
        Some(column) == first && (are_distinct && are_numbers || are_labels)
    };
    let telling: Vec<(usize, &Vec<&str>)> = columns
        .iter()
        .filter(|(column, texts)| !leads_rows(**column, texts))
        .map(|(column, texts)| (*column, texts))
        .collect();
    let names = telling.iter().rev().max_by_key(|(_, texts)| {
        (share(texts, is_plain) > 50, share(texts, |text| name::likeness(text) >= Likeness::Possible) > 50)
    });
    let name = names.map_or(rows.first().map_or(0, |row| row.cells[0].column), |(column, _)| *column);
    let is_row_per_table = first.is_some_and(|first| share(&columns[&first], is_table) == 100);
    let are_all_names = telling.iter().all(|(_, texts)| {
        share(texts, is_plain) > 70
            || is_row_per_table && share(texts, |text| name::likeness(text) >= Likeness::Possible) > 70
    });
    if telling.len() <= 1 || are_all_names {
        return (Layout { name, ..Layout::default() }, None);
    }
    let mostly = |is| columns.iter().find(|(_, texts)| share(texts, is) > 50).map(|(column, _)| *column);
    (Layout { header: None, name, group: mostly(is_group), table: mostly(is_table) }, Some(RosterError::Headings))
}
