//! Where a contest stands while its title is vacant.

use rusqlite::Row;
use serde::Serialize;
use ts_rs::TS;

use crate::Result;

/// Counted from the start of the contest, which may follow play for prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct ContestRounds {
    pub round: u32,
    /// The round that decides, by the cap or by the host's word.
    pub last: u32,
}

impl ContestRounds {
    pub(super) fn from_row(row: &Row) -> Result<Option<Self>> {
        let (round, last): (Option<u32>, Option<u32>) = (row.get("contest_round")?, row.get("contest_last")?);
        Ok(round.zip(last).map(|(round, last)| Self { round, last }))
    }
}
