//! What a merge changed, and what it leaves to the host.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{MergeDoubt, rows::StoredRow};
use crate::{
    Result,
    store::{Family, columns, sql},
};

/// The counts are of games, card games included.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MergeReport {
    /// Those that arrived in the bin are not among them.
    pub added: u32,
    pub added_to_bin: u32,
    /// Games that had been played further, or given another result, on the other computer.
    pub extended: u32,
    /// Games that were renamed, moved to another date, deleted or restored there.
    pub edited: u32,
    pub unchanged: u32,
    /// Copies that went differently on each computer and are now set aside. The host may make them count instead.
    pub diverged: Vec<String>,
    pub diverged_card_games: Vec<String>,
    pub changes: Vec<MergeChange>,
    /// What the host should look at, besides the copies.
    pub doubts: Vec<MergeDoubt>,
    #[serde(skip)]
    pub(super) set_aside: Vec<(Family, i64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct MergeChange {
    pub thing: MergedThing,
    pub change: Merging,
    pub id: String,
    /// A person's or a list's name, or a game's or a banquet's if it has one.
    pub name: Option<String>,
    pub played_on: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MergedThing {
    Game,
    /// A table, contest or heat.
    BanquetGame,
    CardGame,
    Banquet,
    Person,
    PrizeList,
    /// The change names the game or banquet that it belongs to, as for a photograph.
    Note,
    Photo,
    /// This and the rest are a banquet's, which the change names.
    Guests,
    Tables,
    LuckyDraw,
    PrizeDesk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Merging {
    Added,
    AddedToBin,
    /// A copy of a game that we have, which went differently.
    Diverged,
    Extended,
    Edited,
    Deleted,
    Restored,
    /// A person was made one with another, or separated again.
    Merged,
    Separated,
}

impl Merging {
    /// What became of something, given whether it was in the bin before (`None` if we lacked it) and is now.
    pub(super) fn of_bin(was_binned: Option<bool>, is_binned: bool) -> Option<Self> {
        match (was_binned, is_binned) {
            (None, false) => Some(Self::Added),
            (None, true) => Some(Self::AddedToBin),
            (Some(false), true) => Some(Self::Deleted),
            (Some(true), false) => Some(Self::Restored),
            _ => None,
        }
    }
}

impl MergeReport {
    pub(super) fn note(&mut self, thing: MergedThing, change: Merging, row: &StoredRow) -> Result<()> {
        let name = row.get::<Option<String>>("title")?.or(row.get("own_name")?).or(row.get("name")?);
        self.changes.push(MergeChange { thing, change, id: row.get("id")?, name, played_on: row.get("played_on")? });
        if matches!(thing, MergedThing::Game | MergedThing::BanquetGame | MergedThing::CardGame) {
            match change {
                Merging::Added => self.added += 1,
                Merging::AddedToBin => self.added_to_bin += 1,
                Merging::Extended => self.extended += 1,
                Merging::Diverged => {}
                _ => self.edited += 1,
            }
        }
        Ok(())
    }

    /// A heat may be set aside only until the rest of its final has arrived.
    pub(super) fn finish(mut self, db: &Connection) -> Result<Self> {
        for (family, key) in std::mem::take(&mut self.set_aside) {
            let ids = if family == Family::Bobing { &mut self.diverged } else { &mut self.diverged_card_games };
            let id = sql!("id_if_set_aside").of(family).first(db, [key], columns::value)?;
            ids.extend(id.filter(|id| !ids.contains(id)));
        }
        Ok(self)
    }
}
