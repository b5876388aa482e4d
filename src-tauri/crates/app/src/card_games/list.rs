//! Finding card games again: the yearbook, the bin, and the one to reopen.

use rusqlite::{Connection, named_params};
use serde::Deserialize;
use ts_rs::TS;

use super::{CardGame, CardKind};
use crate::{App, Result, edge::clock, people::person_key, store::columns};

/// A score sheet has no end, so between hands it is reopened only for this long.
const EVENING_MS: i64 = 12 * 60 * 60 * 1000;

/// Which games to list. Every field is optional.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct CardGameQuery {
    pub kind: Option<CardKind>,
    pub year: Option<u16>,
    pub person_id: Option<String>,
    /// Lists the deleted ones instead.
    pub in_bin: Option<bool>,
    pub limit: Option<u32>,
}

pub(super) fn remember(db: &Connection, game: i64) -> Result<()> {
    let sql = "INSERT INTO shown_card_game VALUES (1, ?1) ON CONFLICT DO UPDATE SET game = ?1 WHERE game != ?1";
    columns::run(db, sql, [game]).map(drop)
}

impl App {
    /// Newest first.
    pub fn card_games(&self, query: &CardGameQuery) -> Result<Vec<CardGame>> {
        self.store.read(|db| {
            let values = named_params! {
                ":kind": query.kind.map(columns::word_for),
                ":year": query.year,
                ":person": query.person_id.as_deref().map(|id| person_key(db, id)).transpose()?,
                ":in_bin": query.in_bin.unwrap_or(false),
                ":limit": query.limit.map_or(-1, i64::from),
            };
            columns::all(db, include_str!("sql/list.sql"), values, |row| CardGame::from_row(db, row))
        })
    }

    pub fn set_card_game_binned(&self, id: &str, binned: bool) -> Result<()> {
        self.store.write(|db| {
            let values = (binned.then(clock::now_ms), CardGame::load(db, id, None)?.key);
            columns::run(db, "UPDATE card_games SET binned_at = ? WHERE key = ?", values).map(drop)
        })
    }

    /// Notes that the window is showing this game's table.
    pub fn mark_card_game_shown(&self, id: &str) -> Result<()> {
        self.store.write(|db| {
            db.change = None;
            remember(db, CardGame::load(db, id, None)?.key)
        })
    }

    /// The card game that the window showed, if it can go on and no game of Bobing has been shown since.
    pub fn card_game_to_resume(&self) -> Result<Option<CardGame>> {
        let since = [clock::now_ms() - EVENING_MS];
        self.store
            .read(|db| columns::first(db, include_str!("sql/to_resume.sql"), since, |row| CardGame::from_row(db, row)))
    }
}
