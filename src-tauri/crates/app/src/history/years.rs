use serde::Serialize;
use ts_rs::TS;

use crate::{App, Result, calendar, store::sql};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Year {
    pub year: i16,
    pub mid_autumn: Option<String>,
    /// Of Bobing.
    pub games: u32,
    pub card_games: u32,
}

/// The date of a year's festival, `YYYY-MM-DD`.
pub fn mid_autumn(year: i16) -> Option<String> {
    calendar::mid_autumn(year).map(|date| date.to_string())
}

impl App {
    /// The years that have games, newest first.
    pub fn years(&self) -> Result<Vec<Year>> {
        let year = |row: &rusqlite::Row| {
            Ok(Year {
                year: row.get(0)?,
                mid_autumn: mid_autumn(row.get(0)?),
                games: row.get(1)?,
                card_games: row.get(2)?,
            })
        };
        self.store.read(|db| sql!("years").all(db, [], year))
    }
}
