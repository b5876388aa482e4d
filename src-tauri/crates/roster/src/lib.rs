//! Reading a list of people from however it was saved. What cannot be told is said, never guessed.
//! Pure: bytes in, guests out.
//!
//! ```
//! let reading = bobing_roster::read("姓名,桌号\n阿嬷,1\n合计,1人".as_bytes(), &Default::default())?;
//! assert_eq!(reading.people[0].name, "阿嬷");
//! assert_eq!(reading.lines[2].set_aside().next().unwrap().why, bobing_roster::Use::Total);
//! # Ok::<(), bobing_roster::RosterError>(())
//! ```
//!
//! `formats` turns bytes into a grid. One of the `shapes` explains it, with `entry` for who is in a cell and `words`
//! for what a piece of text is. `account` doubts every cell that is left over.

mod account;
mod direction;
mod entry;
mod error;
mod formats;
mod grid;
mod line;
mod pasted;
mod shapes;
mod sheets;
pub mod text;
mod words;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use error::RosterError;
pub use line::{Doubt, Line, SetAside, Use};
pub use pasted::{PastedNames, pasted_names};

type Result<T> = std::result::Result<T, RosterError>;

pub const MAX_PEOPLE: usize = 12_000;
const PREVIEW_ROWS: usize = 30;
const PREVIEW_COLUMNS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Guest {
    pub name: String,
    pub group: Option<String>,
    pub table: Option<String>,
    /// A staff number, which tells namesakes apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub number: Option<String>,
}

impl Guest {
    pub fn new(name: String, group: Option<String>, table: Option<String>) -> Self {
        Self { name, group, table, number: None }
    }

    fn named(name: &str) -> Self {
        Self::new(name.to_owned(), None, None)
    }
}

/// Rows and columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Layout {
    /// The row of headings; people start below it.
    pub header: Option<usize>,
    pub name: usize,
    pub group: Option<usize>,
    pub table: Option<usize>,
}

/// Corrections to what would be detected.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct RosterChoices {
    pub encoding: Option<String>,
    /// One character, or empty for a plain list of names.
    pub separator: Option<String>,
    pub sheet: Option<String>,
    pub layout: Option<Layout>,
    /// Reads every sheet that has people, each as it is detected.
    pub all_sheets: Option<bool>,
    /// Rows, from 1, to take in as they are read.
    pub take: Option<Vec<usize>>,
    /// Rows to take in as several people.
    pub split: Option<Vec<usize>>,
    pub leave_out: Option<Vec<usize>>,
}

/// How a file was read, with enough of it to check that by eye.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// Empty while there is a problem.
    pub people: Vec<Guest>,
    /// What the user has to settle with [`RosterChoices`]: a doubt about the whole file, or else the first about a row.
    pub problem: Option<RosterError>,
    pub encoding: Option<String>,
    pub separator: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub layout: Layout,
    /// The first rows.
    pub rows: Vec<Vec<String>>,
    /// Every filled cell, in the order of the people.
    pub lines: Vec<Line>,
}

/// The kind of file is told from its content, since endings often lie.
pub fn read(bytes: &[u8], choices: &RosterChoices) -> Result<Reading> {
    explain(&formats::open(bytes, choices)?, choices)
}

fn explain(source: &formats::Source, choices: &RosterChoices) -> Result<Reading> {
    let (sheet, shapes::Explained { mut lines, layout, problem }) = sheets::choose(&source.sheets, choices)?;
    account::doubt_repeats(&mut lines);
    account::settle(&mut lines, choices);

    let count: usize = lines.iter().map(|line| line.people.len()).sum();
    // Once the encoding is chosen, a name that is still garbled is a doubt on its own row.
    let garbled = (source.is_garbled && choices.encoding.is_none()).then_some(RosterError::Encoding);
    let doubted = lines.iter().filter(|line| line.doubt.is_some()).min_by_key(|line| line.row);
    let problem = garbled
        .or(problem)
        .or_else(|| (count > MAX_PEOPLE).then(too_many))
        .or_else(|| {
            doubted.map(|line| RosterError::Row { row: line.row, text: line.text().chars().take(40).collect() })
        })
        .or_else(|| (count == 0).then_some(RosterError::Empty));
    Ok(Reading {
        people: lines.iter().filter(|_| problem.is_none()).flat_map(|line| line.people.clone()).collect(),
        problem,
        encoding: source.encoding.clone(),
        separator: source.separator.clone(),
        sheets: source.sheets.iter().filter_map(|sheet| sheet.name.clone()).collect(),
        sheet: sheet.name.clone(),
        layout,
        rows: first_rows(&sheet.grid),
        lines,
    })
}

fn first_rows(grid: &grid::Grid) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for row in grid.rows.iter().take_while(|row| row.index < PREVIEW_ROWS) {
        let width = row.within(0..PREVIEW_COLUMNS).last().map_or(0, |cell| cell.column + 1);
        let width = width.max(row.fields.unwrap_or(0).min(PREVIEW_COLUMNS));
        rows.resize(row.index, Vec::new());
        rows.push((0..width).map(|column| row.text(column).unwrap_or_default().to_owned()).collect());
    }
    rows
}

fn too_many() -> RosterError {
    RosterError::TooManyPeople { max: MAX_PEOPLE }
}
