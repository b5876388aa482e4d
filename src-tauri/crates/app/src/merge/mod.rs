//! Adding another computer's history to ours. Merging twice adds nothing twice.

mod banquets;
mod games;
mod people;
mod readable;
mod rows;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{Result, store::Family};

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
    let people = &people::merge(theirs, ours)?;
    banquets::merge_prize_lists(theirs, ours)?;
    let banquets = &banquets::merge(theirs, ours)?;
    let mut report = MergeReport::default();
    for family in Family::ALL {
        games::Merge { theirs, ours, family, people, banquets }.all_games(&mut report)?;
    }
    Ok(report)
}
