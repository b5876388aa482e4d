//! Which game the window reopens. It is in the database because preferences may be lost.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::key_of;
use crate::{
    App, Change, Result,
    edge::clock,
    store::{Family, sql},
};

/// A score sheet has no end, so between hands it is reopened only for this long.
const EVENING_MS: i64 = 12 * 60 * 60 * 1000;

#[derive(Serialize, TS)]
pub(super) struct Resume {
    #[ts(type = r#""bobing" | CardKind"#)]
    kind: String,
    id: String,
    #[serde(skip)]
    family: Family,
    #[serde(skip)]
    key: i64,
}

pub(crate) fn remember(db: &Connection, family: Family, game: i64) -> Result<()> {
    if family == Family::Bobing {
        sql!("forget_card_game").run(db, [])?;
    }
    sql!("remember").of(family).run(db, [game])
}

/// The last game shown of each family, if it can go on. The one shown later comes first.
pub(super) fn candidates(db: &Connection) -> Result<Vec<Resume>> {
    sql!("to_resume").all(db, [clock::now_ms() - EVENING_MS], |row| {
        let family = if row.get("is_cards")? { Family::Cards } else { Family::Bobing };
        Ok(Resume { kind: row.get("kind")?, id: row.get("id")?, family, key: row.get("key")? })
    })
}

pub(crate) fn to_resume(db: &Connection, family: Family) -> Result<Option<i64>> {
    Ok(candidates(db)?.into_iter().find(|game| game.family == family).map(|game| game.key))
}

impl App {
    pub(crate) fn note_shown(&self, family: Family, id: &str) -> Result<()> {
        self.store.write(|db| {
            db.change = Change::around_game(id);
            remember(db, family, key_of(db, family, id)?)
        })
    }
}
