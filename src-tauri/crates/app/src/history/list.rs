use rusqlite::{Connection, params_from_iter, types::Value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Error, Result, people::person_key, play::Game, store::columns, text};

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

/// Fixed pieces of SQL and the values that they bind.
#[derive(Default)]
struct Filter {
    clauses: String,
    values: Vec<Value>,
}

impl Filter {
    fn and(&mut self, clause: &'static str, values: impl IntoIterator<Item = Value>) {
        self.clauses.push_str(" AND ");
        self.clauses.push_str(clause);
        self.values.extend(values);
    }

    fn count(&self, db: &Connection) -> Result<u32> {
        // A bare count(*) reads page headers only, which keeps the first page quick in a long history.
        let sql = if self.clauses.is_empty() {
            "SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM games WHERE binned_at IS NOT NULL)".to_owned()
        } else {
            format!("SELECT count(*) FROM games WHERE binned_at IS NULL{}", self.clauses)
        };
        Ok(columns::first(db, &sql, params_from_iter(&self.values), columns::value)?.unwrap_or(0))
    }
}

impl HistoryQuery {
    fn filter(&self, db: &Connection) -> Result<Filter> {
        let mut filter = Filter::default();
        if let Some(year) = self.year {
            filter.and("played_on BETWEEN ? AND ?", ["01-01", "12-31"].map(|day| format!("{year:04}-{day}").into()));
        }
        if let Some(name) = self.player.as_deref().map(text::tidy) {
            filter.and(include_str!("sql/played_by_name.sql"), [name.clone().into(), name.into()]);
        }
        if self.without_banquets == Some(true) {
            filter.and("banquet IS NULL", []);
        }
        if let Some(id) = &self.person_id {
            filter.and("key IN (SELECT game FROM seats WHERE person = ?)", [person_key(db, id)?.into()]);
        }
        Ok(filter)
    }
}

/// A game's place in the order of history: its date, start time and key.
type Place = (String, i64, i64);

fn parse_cursor(cursor: &str) -> Option<Place> {
    let [date, started, key] = cursor.split('_').collect::<Vec<_>>()[..] else { return None };
    Some((date.to_owned(), started.parse().ok()?, key.parse().ok()?))
}

impl App {
    pub fn history(&self, query: &HistoryQuery) -> Result<HistoryPage> {
        let limit = query.limit.unwrap_or(DEFAULT_LIMIT);
        if limit == 0 {
            return Err(Error::bad_request("limit must be at least 1"));
        }
        self.store.read(|db| {
            let mut filter = query.filter(db)?;
            let total = filter.count(db)?;
            if let Some(cursor) = &query.cursor {
                let (date, started, key) = parse_cursor(cursor).ok_or_else(|| Error::bad_request("unknown cursor"))?;
                filter.and("(played_on, started_at, key) < (?, ?, ?)", [date.into(), started.into(), key.into()]);
            }
            let sql = format!(
                "SELECT played_on, started_at, key FROM games WHERE binned_at IS NULL{}
                 ORDER BY played_on DESC, started_at DESC, key DESC LIMIT ?",
                filter.clauses
            );
            filter.values.push((i64::from(limit) + 1).into());
            let mut places: Vec<Place> =
                columns::all(db, &sql, params_from_iter(&filter.values), |row| Ok(row.try_into()?))?;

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
