//! Adding another computer's history to ours. Computers that have merged each other's histories show the same, in
//! whatever order they did it, and merging twice adds nothing twice.
//!
//! Only what was entered is merged. Each edit carries its time, and the later wins; logs are compared by what
//! happened in them. All else, such as who is who and which copy of a game counts, is then worked out from that.

mod album;
mod banquets;
mod doubts;
mod games;
mod lineage;
mod people;
mod readable;
mod records;
mod report;
mod rows;
mod version;

use std::time::Duration;

use rusqlite::Connection;

use crate::{
    Result,
    edge::clock::{self, Stopwatch},
    store::{Family, Store},
};
pub use doubts::{Doubt, MergeDoubt};
pub use report::{MergeChange, MergeReport, MergedThing, Merging};

/// How long a merge may keep a throw waiting, before the commit.
const LONGEST_HOLD: Duration = Duration::from_millis(30);

/// Both are in the current format. A damaged file changes nothing, and an interrupted merge can be run again.
pub(crate) fn merge(theirs: &Connection, ours: &Store) -> Result<MergeReport> {
    readable::check(theirs)?;
    let were_ambiguous = ours.read_at_length(doubts::ambiguous_name_keys)?;
    let mut report = MergeReport::default();
    people::merge(theirs, ours, &mut report)?;
    banquets::merge(theirs, ours, &mut report)?;
    for family in Family::ALL {
        games::merge(theirs, ours, family, &mut report)?;
    }
    records::merge(theirs, ours, &mut report)?;
    album::merge(theirs, ours, &mut report)?;
    ours.read_at_length(|db| {
        report.find_doubts(theirs, db, &were_ambiguous)?;
        report.finish(db)
    })
}

/// Takes in `items` over many short transactions, each of which ends with `settle` and leaves a sound history.
fn in_turns<T>(
    ours: &Store,
    items: impl IntoIterator<Item = T>,
    mut take: impl FnMut(&Connection, T) -> Result<()>,
    settle: impl Fn(&Connection) -> Result<()>,
) -> Result<()> {
    let mut items = items.into_iter().peekable();
    while items.peek().is_some() {
        ours.write(|db| {
            let held = Stopwatch::start();
            while let Some(item) = items.next_if(|_| held.elapsed() < LONGEST_HOLD) {
                take(db, item)?;
            }
            settle(db)
        })?;
        if items.peek().is_some() {
            clock::give_way();
        }
    }
    Ok(())
}
