//! Reading a list of people from however it was saved. What cannot be told is said, never guessed.
//! Pure: bytes in, guests out.
//!
//! ```
//! let reading = bobing_roster::read("姓名,桌号\n阿嬷,1".as_bytes(), &Default::default())?;
//! assert_eq!(reading.people[0].name, "阿嬷");
//! # Ok::<(), bobing_roster::RosterError>(())
//! ```

mod direction;
mod encoding;
mod error;
mod layout;
mod pasted;
mod plain;
pub mod text;
mod workbook;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use error::RosterError;
pub use layout::Layout;
pub use pasted::{PastedNames, pasted_names};

type Result<T> = std::result::Result<T, RosterError>;

pub const MAX_PEOPLE: usize = 12_000;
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
    /// A staff number, which tells namesakes apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub number: Option<String>,
}

impl Guest {
    pub fn new(name: String, group: Option<String>, table: Option<String>) -> Self {
        Self { name, group, table, number: None }
    }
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
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// Empty while there is a problem.
    pub people: Vec<Guest>,
    /// What the user has to settle with [`RosterChoices`], or mend in the file.
    pub problem: Option<RosterError>,
    pub encoding: Option<String>,
    pub separator: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub layout: Layout,
    /// The first rows.
    pub rows: Vec<Vec<String>>,
}

/// The kind of file is told from its content, since endings often lie.
pub fn read(bytes: &[u8], choices: &RosterChoices) -> Result<Reading> {
    let mut reading = Reading::default();
    let grid = if workbook::is_workbook(bytes) {
        workbook::grid(bytes, choices, &mut reading)?
    } else {
        plain::grid(bytes, choices, &mut reading)?
    };
    let (detected, doubt) = layout::detect(&grid);
    reading.layout = choices.layout.clone().unwrap_or(detected);
    let doubt = reading.problem.take().or(doubt.filter(|_| choices.layout.is_none()));
    match doubt.map_or_else(|| reading.layout.people(&grid), Err) {
        Ok(people) => reading.people = people,
        Err(problem) => reading.problem = Some(problem),
    }
    reading.rows = grid.into_iter().take(PREVIEW_ROWS).collect();
    Ok(reading)
}

fn too_many() -> RosterError {
    RosterError::TooManyPeople { max: MAX_PEOPLE }
}
