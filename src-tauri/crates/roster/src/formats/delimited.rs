//! Text: a table with separators, or else a single column of lines.

use csv::{ByteRecord, ReaderBuilder};

use super::damaged;
use crate::{
    Result, RosterError,
    grid::{Budget, Grid, GridBuilder, MAX_CELLS, Row},
    words::{clutter, heading::Role, label, numbering},
};

/// Those that programs write, and then those that people type.
const SEPARATORS: [char; 7] = ['\t', ',', ';', '|', '，', '；', ' '];
pub(crate) const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];
const SAMPLE_LINES: usize = 60;
const MAX_HEADINGS: usize = 200;
const SAMPLE_BYTES: usize = 1 << 18;
/// Stands in for a separator beyond ASCII.
const UNIT: char = '\u{1f}';

/// `chosen` is `Some(None)` for a plain list.
pub(crate) fn grid(text: &str, chosen: Option<Option<char>>, budget: &mut Budget) -> Result<(Grid, Option<char>)> {
    let text = text.replace("\r\n", "\n").replace(&LINE_ENDS[1..], "\n");
    let separator = chosen.unwrap_or_else(|| detect_separator(&text));
    let grid = match separator {
        Some(separator) => table(&text, separator, budget)?,
        None => list(&text, budget)?,
    };
    Ok((grid, separator))
}

/// One that splits a row of headings, or else one that splits most lines alike.
fn detect_separator(text: &str) -> Option<char> {
    let lines = text[..text.floor_char_boundary(SAMPLE_BYTES)].lines().filter(|line| !line.trim().is_empty());
    let sample = lines.take(SAMPLE_LINES).collect::<Vec<_>>().join("\n");
    let scored = SEPARATORS.into_iter().filter(|&separator| sample.contains(separator) || separator == ' ');
    let scored = scored.filter_map(|separator| {
        let grid = table(&sample, separator, &mut Budget::new()).ok()?;
        let split: Vec<&Row> = grid.rows.iter().filter(|row| row.fields > Some(1)).collect();
        let headings = split.iter().map(|row| known_headings(row)).max()?;
        // `1. 陈一，晚点到` and `第1桌：陈一, 林二` are lines of a list.
        let is_listed = |row: &&&Row| {
            let first = &row.cells[0].text;
            numbering::split(first).is_some_and(|(_, rest)| !rest.is_empty()) || label::split(first).is_some()
        };
        let is_list = 2 * split.iter().filter(is_listed).count() > split.len();
        let widest = split.iter().map(|row| row.fields).max()?;
        let alike = split.iter().filter(|row| row.fields == widest).count();
        let is_regular = separator.is_ascii() && grid.rows.len() > 1 && alike * 10 >= grid.rows.len() * 7;
        let fits = match separator {
            ' ' => split.iter().any(|row| is_spaced_headings(row)) && !is_numbered_under_unnumbered_headings(&split),
            '\t' => headings > 0 || grid.rows.len() > 1 && (is_regular || split.len() > 1),
            _ => headings > 1 || !is_list && (headings > 0 || is_regular),
        };
        fits.then_some(((headings > 0, separator != ' ', headings, is_regular), separator))
    });
    scored.rev().max_by_key(|&(score, _)| score).map(|(_, separator)| separator)
}

fn roles(row: &Row) -> impl Iterator<Item = Role> {
    row.cells.iter().take(MAX_HEADINGS).map(|cell| Role::of(&cell.text))
}

fn known_headings(row: &Row) -> usize {
    let is_headings = !clutter::is_example(&row.cells[0].text) && roles(row).any(Role::is_name);
    if is_headings { roles(row).filter(|role| role.tells_of_people()).count() } else { 0 }
}

/// `姓名 部门` is two headings, but `姓名 Name` and `Add your name and team` are not.
fn is_spaced_headings(row: &Row) -> bool {
    let unknown = roles(row).filter(|role| *role == Role::Unknown).count();
    known_headings(row) > 1
        && 2 * unknown <= row.cells.len()
        && roles(row).any(|role| role.tells_of_people() && !role.is_name())
}

/// A chat's `姓名 部门` above `1. 陈一 财务部` does not line up.
fn is_numbered_under_unnumbered_headings(rows: &[&Row]) -> bool {
    let mut from_headings = rows.iter().skip_while(|row| known_headings(row) < 2).map(|row| &row.cells[0].text);
    from_headings.next().is_some_and(|first| Role::of(first).is_name())
        && from_headings.next().is_some_and(|first| numbering::split(first).is_some())
}

fn list(text: &str, budget: &mut Budget) -> Result<Grid> {
    let mut grid = GridBuilder::new(budget);
    for (index, line) in text.lines().enumerate() {
        grid.put(index, 0, line.trim())?;
    }
    grid.finish()
}

/// A row's number is that of the line on which it begins.
fn table(text: &str, separator: char, budget: &mut Budget) -> Result<Grid> {
    let (text, delimiter) = match separator {
        ' ' => (single_spaced(text), ' '),
        _ if separator.is_ascii() => (text.replace(&format!("{separator} \""), &format!("{separator}\"")), separator),
        _ => (text.replace(separator, &UNIT.to_string()), UNIT),
    };
    // The reader keeps a place for every field of a line, even an empty one.
    if text.lines().any(|line| line.len() > MAX_CELLS && line.matches(delimiter).count() > MAX_CELLS) {
        return Err(RosterError::TooManyCells { max: MAX_CELLS });
    }
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter as u8).from_reader(text.as_bytes());
    let (mut grid, mut record) = (GridBuilder::new(budget), ByteRecord::new());
    while reader.read_byte_record(&mut record).map_err(damaged)? {
        let Some(position) = record.position() else { continue };
        let skipped = text.as_bytes()[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let index = position.line() as usize - 1 + skipped;
        for (column, field) in record.iter().enumerate().filter(|(_, field)| !field.is_empty()) {
            let field = String::from_utf8_lossy(field);
            let field = if delimiter == UNIT { field.replace(UNIT, &separator.to_string()).into() } else { field };
            grid.put(index, column, field.trim())?;
        }
        grid.count_fields(index, record.len());
    }
    grid.finish()
}

fn single_spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for line in text.lines() {
        for (index, word) in line.split_whitespace().enumerate() {
            spaced.extend([if index > 0 { " " } else { "" }, word]);
        }
        spaced.push('\n');
    }
    spaced
}
