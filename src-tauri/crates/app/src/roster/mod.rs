//! Loading a list of people for the roster crate to read.

mod commands;
mod held;

use std::{io::Read, path::Path};

pub use bobing_roster::{Doubt, Guest, Layout, Line, RosterChoices, SetAside, Use};
use bobing_roster::{Reading, RosterError};
use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Result, edge::files};
pub(crate) use commands::COMMANDS;

pub const MAX_PEOPLE: usize = bobing_roster::MAX_PEOPLE;
const MAX_MEGABYTES: u64 = 20;

/// How a file was read, with enough of it to check that by eye.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Roster {
    /// Empty while there is a problem.
    pub people: Vec<Guest>,
    /// What the user has to settle with [`RosterChoices`]: a doubt about the whole file, or else the first about a row.
    pub problem: Option<Error>,
    pub encoding: Option<String>,
    pub separator: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub layout: Layout,
    /// The first rows.
    pub rows: Vec<Vec<String>>,
    /// Every filled cell and what it was taken for, in the order of the people.
    pub lines: Vec<Line>,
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
    load(files::open(path)?)
}

/// The kind of file is told from its content, since endings often lie.
pub fn read(bytes: &[u8], choices: &RosterChoices) -> Result<Roster> {
    let Reading { people, problem, encoding, separator, sheets, sheet, layout, rows, lines, .. } =
        bobing_roster::read(bytes, choices)?;
    Ok(Roster { people, problem: problem.map(Error::from), encoding, separator, sheets, sheet, layout, rows, lines })
}

impl From<RosterError> for Error {
    fn from(error: RosterError) -> Self {
        match error {
            RosterError::WorkbookTooLarge { megabytes } => Self::WorkbookTooLarge { megabytes },
            RosterError::TooManyPeople { max } => Self::TooManyPeople { max },
            RosterError::NotARoster => Self::NotARoster,
            RosterError::Empty => Self::RosterEmpty,
            RosterError::Encoding => Self::RosterEncoding,
            RosterError::Headings => Self::RosterHeadings,
            RosterError::Columns { headings } => Self::RosterColumns { headings },
            RosterError::Sheets { names } => Self::RosterSheets { names },
            RosterError::Row { row, text } => Self::RosterRow { row, text },
            RosterError::TooManyRows { max } => Self::RosterRows { max, people: MAX_PEOPLE },
            RosterError::TooManyCells { max } => Self::RosterCells { max },
            RosterError::TooMuchText { megabytes } => Self::RosterText { megabytes },
            RosterError::TooManySheets { max } => Self::WorkbookSheets { max },
            RosterError::Password => Self::WorkbookPassword,
            other => Self::bad_request(other),
        }
    }
}
