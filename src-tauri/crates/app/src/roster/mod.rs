//! Reading a list of people from however it was saved. What cannot be told is said, never guessed.

mod commands;
mod encoding;
mod held;
mod layout;
mod plain;
mod workbook;

use std::{fs::File, io::Read, path::Path};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Result};
pub(crate) use commands::COMMANDS;
pub use layout::Layout;

pub const MAX_PEOPLE: usize = 12_000;
const MAX_MEGABYTES: u64 = 20;
/// Room for the largest roster with gaps and headings. Anything longer is refused without more work.
const MAX_ROWS: usize = 4 * MAX_PEOPLE;
const MAX_COLUMNS: usize = 200;
const PREVIEW_ROWS: usize = 30;

type Grid = Vec<Vec<String>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Guest {
    pub name: String,
    pub group: Option<String>,
    pub table: Option<String>,
}

/// Corrections to what would be detected.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct RosterChoices {
    pub encoding: Option<String>,
    /// One character, or empty for a plain list of names.
    pub separator: Option<String>,
    pub sheet: Option<String>,
    pub layout: Option<Layout>,
}

/// How a file was read, with enough of it to check that by eye.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Roster {
    /// Empty while there is a problem.
    pub people: Vec<Guest>,
    /// What the user has to settle with [`RosterChoices`], or mend in the file.
    pub problem: Option<Error>,
    pub encoding: Option<String>,
    pub separator: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub layout: Layout,
    /// The first rows.
    pub rows: Vec<Vec<String>>,
}

/// Reads a file or a stream, but no more of it than a roster may be.
pub fn load(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_MEGABYTES * 1_000_000 + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_MEGABYTES * 1_000_000 {
        Err(Error::FileTooLarge { megabytes: MAX_MEGABYTES })
    } else {
        Ok(bytes)
    }
}

pub fn load_file(path: &Path) -> Result<Vec<u8>> {
    load(File::open(path)?)
}

/// The kind of file is told from its content, since endings often lie.
pub fn read(bytes: &[u8], choices: &RosterChoices) -> Result<Roster> {
    let mut roster = Roster::default();
    let grid = if workbook::is_workbook(bytes) {
        workbook::grid(bytes, choices, &mut roster)?
    } else {
        plain::grid(bytes, choices, &mut roster)?
    };
    let (detected, doubt) = layout::detect(&grid);
    roster.layout = choices.layout.clone().unwrap_or(detected);
    let doubt = roster.problem.take().or(doubt.filter(|_| choices.layout.is_none()));
    match doubt.map_or_else(|| roster.layout.people(&grid), Err) {
        Ok(people) => roster.people = people,
        Err(problem) => roster.problem = Some(problem),
    }
    roster.rows = grid.into_iter().take(PREVIEW_ROWS).collect();
    Ok(roster)
}

fn too_many() -> Error {
    Error::TooManyPeople { max: MAX_PEOPLE }
}
