//! Which game the window reopens. It is in the database because preferences may be lost.

use rusqlite::Connection;

use super::{Game, table::game_key};
use crate::{App, Result, store::columns};

pub(super) fn remember(db: &Connection, game: i64) -> Result<()> {
    columns::run(db, "DELETE FROM shown_card_game WHERE only_row", [])?;
    let sql = "INSERT INTO shown_game VALUES (1, ?1) ON CONFLICT DO UPDATE SET game = ?1 WHERE game != ?1";
    columns::run(db, sql, [game]).map(drop)
}

impl App {
    /// Notes that the window is showing this game's table.
    pub fn mark_shown(&self, id: &str) -> Result<()> {
        self.store.write(|db| {
            db.change = None;
            remember(db, game_key(db, id)?)
        })
    }

    /// The game that the window last showed or created, if it is unfinished.
    pub fn game_to_resume(&self) -> Result<Option<Game>> {
        let sql = "SELECT key FROM shown_game JOIN games ON key = game WHERE status = 'playing' AND binned_at IS NULL";
        self.store.read(|db| columns::first(db, sql, [], |row| Game::load(db, row.get(0)?)))
    }
}
