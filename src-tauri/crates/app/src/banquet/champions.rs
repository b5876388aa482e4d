//! The tables' newest champions, for the projector's ceremony.

use bobing_rules::Dice;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{Stage, StoredBanquet};
use crate::{
    Result,
    store::{columns, sql},
};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct NewChampion {
    game_id: String,
    table: usize,
    name: String,
    dice: Option<Dice>,
    level_name: Option<&'static str>,
    /// The title was typed in from paper, and not thrown just now.
    from_sheet: bool,
    /// When it was thrown or typed, in Unix milliseconds.
    #[ts(type = "number")]
    won_at: i64,
}

impl StoredBanquet {
    pub(super) fn new_champions(&self, db: &Connection, since: i64) -> Result<Vec<NewChampion>> {
        sql!("new_champions").all(db, (self.key, Stage::FINAL.0, since), |row| {
            Ok(NewChampion {
                game_id: row.get("id")?,
                table: columns::index(row, "table_number")?,
                name: row.get("name")?,
                dice: columns::maybe_parsed(row, "crown_dice")?,
                level_name: columns::level(row, "crown_level")?.and_then(|level| self.terms.rules().level_name(level)),
                from_sheet: row.get("by_hand")?,
                won_at: row.get("won_at")?,
            })
        })
    }
}
