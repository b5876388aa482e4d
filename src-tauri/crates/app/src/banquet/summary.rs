//! A banquet in a list.

use bobing_rules::{Dice, RuleSet};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    StoredBanquet,
    sittings::{Sitting, Sittings},
};
use crate::{
    App, Result,
    store::{columns, sql},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BanquetSummary {
    pub id: String,
    pub title: Option<String>,
    pub played_on: String,
    /// Without the no-shows.
    pub guests: u32,
    pub table_names: Vec<String>,
    pub started: bool,
    pub in_bin: bool,
    /// The 王中王, once the final is over.
    pub king: Option<Champion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Champion {
    pub name: String,
    pub dice: Option<Dice>,
    pub level_name: Option<&'static str>,
    pub game_id: String,
}

impl Champion {
    pub(super) fn of(game: &Sitting, rules: RuleSet) -> Option<Self> {
        let holder = game.champion.as_ref()?;
        Some(Self {
            name: holder.name.clone(),
            dice: holder.dice,
            level_name: holder.level.and_then(|level| rules.level_name(level)),
            game_id: game.id.clone(),
        })
    }
}

impl StoredBanquet {
    pub(crate) fn summary(&self, db: &Connection) -> Result<BanquetSummary> {
        let guests = sql!("listed", "count_guests").one(db, [self.key], columns::value)?;
        Ok(self.summary_of(guests, &self.final_sittings(db)?))
    }

    pub(super) fn summary_of(&self, guests: u32, games: &Sittings) -> BanquetSummary {
        BanquetSummary {
            id: self.id.clone(),
            title: self.title.clone(),
            played_on: self.played_on.clone(),
            guests,
            table_names: self.tables.iter().map(|table| table.name.clone()).collect(),
            started: self.started,
            in_bin: self.in_bin,
            king: games.deciding_heat().and_then(|heat| Champion::of(heat, self.terms.rules())),
        }
    }
}

impl App {
    /// Every banquet, newest first, those in the bin included.
    pub fn banquets(&self) -> Result<Vec<BanquetSummary>> {
        self.store.read(|db| sql!("banquets").all(db, [], |row| StoredBanquet::from_row(db, row)?.summary(db)))
    }
}
