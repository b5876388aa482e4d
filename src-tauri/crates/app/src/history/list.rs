use rusqlite::{Connection, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Error, Result,
    people::person_key,
    play::Game,
    store::{columns, sql},
    text,
};

const DEFAULT_LIMIT: u32 = 50;

/// Which games to list. Every field is optional.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct HistoryQuery {
    pub year: Option<u16>,
    /// A name that someone played under, or that they are known by.
    pub player: Option<String>,
    /// A person, under whatever name they played.
    pub person_id: Option<String>,
    /// Leaves out the games that belong to a banquet.
    pub without_banquets: Option<bool>,
    /// Games per page; 50 if left out.
    pub limit: Option<u32>,
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct HistoryPage {
    /// Newest first, unfinished ones included.
    pub games: Vec<Game>,
    /// How many games match, on all pages.
    pub total: u32,
    pub next_cursor: Option<String>,
}

/// A game's place in the order of history: its date, start time and key.
type Place = (String, i64, i64);

fn parse_cursor(cursor: &str) -> Option<Place> {
    let [date, started, key] = cursor.split('_').collect::<Vec<_>>()[..] else { return None };
    Some((date.to_owned(), started.parse().ok()?, key.parse().ok()?))
}

impl HistoryQuery {
    /// How many games match, and the places of the first `count` from the cursor on.
    fn find(&self, db: &Connection, count: i64) -> Result<(u32, Vec<Place>)> {
        let person = self.person_id.as_deref().map(|id| person_key(db, id)).transpose()?;
        let name = self.player.as_deref().map(text::tidy);
        let without_banquets = self.without_banquets == Some(true);
        let first_day = format!("{:04}-01-01", self.year.unwrap_or(0));
        let last_day = format!("{:04}-12-31", self.year.unwrap_or(9999));
        let filter = named_params! {
            ":first_day": first_day,
            ":last_day": last_day,
            ":name": name,
            ":name_key": name.as_deref().map(columns::name_key),
            ":person": person,
            ":without_banquets": without_banquets,
        };
        let total = if self.year.is_some() || name.is_some() || person.is_some() || without_banquets {
            sql!("matching", "count_matching").one(db, filter, columns::value)?
        } else {
            sql!("count_all").one(db, [], columns::value)?
        };

        let (date, started, key) = match &self.cursor {
            Some(cursor) => parse_cursor(cursor).ok_or_else(|| Error::bad_request("unknown cursor"))?,
            None => (last_day.clone(), i64::MAX, i64::MAX),
        };
        let page = named_params! { ":date": date, ":started": started, ":key": key, ":count": count };
        let places = sql!("matching", "page").all(db, &[filter, page].concat()[..], |row| Ok(row.try_into()?))?;
        Ok((total, places))
    }
}

impl App {
    pub fn history(&self, query: &HistoryQuery) -> Result<HistoryPage> {
        let limit = query.limit.unwrap_or(DEFAULT_LIMIT);
        if limit == 0 {
            return Err(Error::bad_request("limit must be at least 1"));
        }
        self.store.read(|db| {
            let (total, mut places) = query.find(db, i64::from(limit) + 1)?;
            let has_more = places.len() > limit as usize;
            places.truncate(limit as usize);
            let last = places.last().filter(|_| has_more);
            Ok(HistoryPage {
                games: places.iter().map(|&(_, _, key)| Game::load(db, key)).collect::<Result<_>>()?,
                total,
                next_cursor: last.map(|(date, started, key)| format!("{date}_{started}_{key}")),
            })
        })
    }
}
