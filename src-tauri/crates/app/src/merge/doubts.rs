//! What a merge settled by rule, or left standing, that the people may see otherwise.

use std::collections::BTreeSet;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{MergeChange, MergeReport, MergedThing, Merging};
use crate::{
    Result,
    banquet::StoredBanquet,
    play::Game,
    store::{columns, sql},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MergeDoubt {
    pub doubt: Doubt,
    /// A game's, a banquet's or a person's.
    pub id: String,
    pub name: Option<String>,
    pub played_on: Option<String>,
    /// What we had and no longer have, so that it can be entered again.
    pub lost: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubt {
    /// A result typed later took the place of ours.
    ReplacedResult,
    ReplacedNote,
    /// The seating that was kept lacks some of our guests.
    DroppedGuests,
    /// A table was played from another seating, so someone may sit at two tables or at none.
    MixedSeatings,
    /// The finalists are not the tables' champions.
    StaleFinal,
    /// Each computer has its own game for one evening.
    SameDate,
    /// A name now means two people.
    Namesakes,
}

/// The names that mean several people, each with the id and the name of one of them.
fn ambiguous_names(db: &Connection) -> Result<Vec<(String, String, String)>> {
    sql!("ambiguous_names").all(db, [], |row| Ok(row.try_into()?))
}

pub(super) fn ambiguous_name_keys(db: &Connection) -> Result<BTreeSet<String>> {
    Ok(ambiguous_names(db)?.into_iter().map(|(key, ..)| key).collect())
}

impl MergeReport {
    /// About what the latest change concerns.
    pub(super) fn note_loss(&mut self, doubt: Doubt, lost: String) {
        let Some(MergeChange { id, name, played_on, .. }) = self.changes.last().cloned() else { return };
        self.doubts.push(MergeDoubt { doubt, id, name, played_on, lost: Some(lost) });
    }

    /// Those that show only once all has been merged. `were_ambiguous` are our names from before.
    pub(super) fn find_doubts(
        &mut self,
        theirs: &Connection,
        ours: &Connection,
        were_ambiguous: &BTreeSet<String>,
    ) -> Result<()> {
        let mut banquets = BTreeSet::new();
        for change in &self.changes {
            match (change.thing, change.change) {
                (MergedThing::Banquet, _) => _ = banquets.insert(change.id.clone()),
                (MergedThing::BanquetGame, _) => {
                    banquets.extend(Game::find(ours, &change.id)?.banquet.map(|own| own.id))
                }
                (MergedThing::Game, Merging::Added) if has_our_double(theirs, ours, &change.id)? => {
                    let MergeChange { id, name, played_on, .. } = change.clone();
                    self.doubts.push(MergeDoubt { doubt: Doubt::SameDate, id, name, played_on, lost: None });
                }
                _ => {}
            }
        }
        for id in banquets {
            self.doubts.extend(about_banquet(ours, &StoredBanquet::load(ours, &id)?)?);
        }
        let theirs_too = ambiguous_name_keys(theirs)?;
        for (key, id, name) in ambiguous_names(ours)? {
            if !were_ambiguous.contains(&key) && !theirs_too.contains(&key) {
                self.doubts.push(MergeDoubt {
                    doubt: Doubt::Namesakes,
                    id,
                    name: Some(name),
                    played_on: None,
                    lost: None,
                });
            }
        }
        Ok(())
    }
}

fn has_our_double(theirs: &Connection, ours: &Connection, id: &str) -> Result<bool> {
    for other in sql!("same_evening").all(ours, [id], columns::value::<String>)? {
        if !sql!("is_known_game").exists(theirs, [other])? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn about_banquet(db: &Connection, banquet: &StoredBanquet) -> Result<Vec<MergeDoubt>> {
    let found =
        [(Doubt::MixedSeatings, banquet.has_mixed_seatings(db)?), (Doubt::StaleFinal, banquet.has_stale_final(db)?)];
    let (id, name, played_on) = (&banquet.id, &banquet.title, Some(banquet.played_on.clone()));
    let tell =
        |doubt| MergeDoubt { doubt, id: id.clone(), name: name.clone(), played_on: played_on.clone(), lost: None };
    Ok(found.into_iter().filter(|&(_, holds)| holds && !banquet.in_bin).map(|(doubt, _)| tell(doubt)).collect())
}
