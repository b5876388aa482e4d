//! Retitling games, and the bin. Nothing is ever removed from the file.

use rusqlite::ToSql;

use crate::{
    App, Result,
    edge::clock,
    play::{Game, table::game_key},
    store::columns,
    text,
};

impl App {
    /// A blank title leaves the game untitled.
    pub fn retitle_game(&self, id: &str, title: &str) -> Result<Game> {
        let sql =
            format!("UPDATE games SET title = ?, edited_at = max(edited_at + 1, {}) WHERE key = ?", clock::now_ms());
        self.edit_game(id, &sql, text::title(Some(title))?)
    }

    /// Moves a game to the bin.
    pub fn delete_game(&self, id: &str) -> Result<Game> {
        if self.game(id)?.banquet.is_some() {
            return Err(crate::Error::bad_request("a banquet's games are deleted with the banquet"));
        }
        self.edit_game(id, "UPDATE games SET binned_at = coalesce(binned_at, ?) WHERE key = ?", clock::now_ms())
    }

    pub fn restore_game(&self, id: &str) -> Result<Game> {
        self.edit_game(id, "UPDATE games SET binned_at = ? WHERE key = ?", None::<i64>)
    }

    /// The deleted games, most recently deleted first. A banquet's come and go with it.
    pub fn bin(&self) -> Result<Vec<Game>> {
        let sql = "SELECT key FROM games WHERE binned_at IS NOT NULL AND banquet IS NULL ORDER BY binned_at DESC";
        self.store.read(|db| columns::all(db, sql, [], |row| Game::load(db, row.get(0)?)))
    }

    fn edit_game(&self, id: &str, sql: &str, value: impl ToSql) -> Result<Game> {
        self.store.write(|db| {
            let key = game_key(db, id)?;
            db.execute(sql, (value, key))?;
            Game::load(db, key)
        })
    }
}
