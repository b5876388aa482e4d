//! Adding another computer's history to ours. Merging twice adds nothing twice.

mod banquets;
mod card_games;
mod games;
mod people;
mod rows;
mod versions;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::Result;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MergeReport {
    pub added: u32,
    /// Games that had been played further on the other computer.
    pub extended: u32,
    pub unchanged: u32,
    /// The ids given to games that went on differently on each computer. Ours are kept too.
    pub diverged: Vec<String>,
    pub diverged_card_games: Vec<String>,
}

/// Both are in the current format.
pub(crate) fn merge(theirs: &Connection, ours: &Connection) -> Result<MergeReport> {
    let people = people::merge(theirs, ours)?;
    let mut report = games::merge(theirs, ours, &people, &banquets::merge(theirs, ours)?)?;
    card_games::merge(theirs, ours, &people, &mut report)?;
    Ok(report)
}
