//! Finding card games again: the yearbook, the bin, and the one to reopen.

use rusqlite::named_params;
use serde::Deserialize;
use ts_rs::TS;

use super::{CardGame, CardKind};
use crate::{
    App, Result, games,
    people::person_key,
    store::{Family, columns, sql},
};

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

impl App {
    pub fn card_game(&self, id: &str) -> Result<CardGame> {
        self.store.read(|db| CardGame::load(db, games::key_of(db, Family::Cards, id)?))
    }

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
            sql!("list").all(db, values, |row| CardGame::from_row(db, row))
        })
    }

    pub fn set_card_game_binned(&self, id: &str, binned: bool) -> Result<()> {
        self.store.write(|db| games::set_binned(db, Family::Cards, games::key_of(db, Family::Cards, id)?, binned))
    }

    /// Notes that the window is showing this game's table.
    pub fn mark_card_game_shown(&self, id: &str) -> Result<()> {
        self.note_shown(Family::Cards, id)
    }

    /// The card game that the window showed, if it can go on and no game of Bobing has been shown since.
    pub fn card_game_to_resume(&self) -> Result<Option<CardGame>> {
        self.store.read(|db| games::to_resume(db, Family::Cards)?.map(|key| CardGame::load(db, key)).transpose())
    }
}
