//! A second game on one date is more often a slip than not, so it is pointed out.

use rusqlite::{Connection, named_params};

use super::spelled_date::SpelledDate;
use crate::{App, Result, play::Game, store::sql};

const MOST_SHOWN: u32 = 3;

pub(super) fn games_on(db: &Connection, date: SpelledDate) -> Result<Vec<Game>> {
    let values = named_params! { ":day": date.day.to_string(), ":year_only": date.year_only, ":count": MOST_SHOWN };
    sql!("same_date").all(db, values, |row| Game::load(db, row.get(0)?))
}

impl App {
    pub(super) fn games_on_date(&self, date: &str) -> Result<Vec<Game>> {
        let date = SpelledDate::read(date)?;
        self.store.read(|db| games_on(db, date))
    }
}
