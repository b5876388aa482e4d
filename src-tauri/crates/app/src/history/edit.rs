//! Retitling games, and the bin.

use rusqlite::Connection;

use crate::{
    App, Error, Result,
    edge::clock,
    games,
    play::Game,
    store::{Family, sql},
    text,
};

impl App {
    /// A blank title leaves the game untitled.
    pub fn retitle_game(&self, id: &str, title: &str) -> Result<Game> {
        let title = text::title(Some(title))?;
        self.edit_game(id, |db, key| sql!("retitle").run(db, (title, clock::now_ms(), key)))
    }

    /// Moves a game to the bin.
    pub fn delete_game(&self, id: &str) -> Result<Game> {
        if self.game(id)?.banquet.is_some() {
            return Err(Error::bad_request("a banquet's games are deleted with the banquet"));
        }
        self.edit_game(id, |db, key| games::set_binned(db, Family::Bobing, key, true))
    }

    pub fn restore_game(&self, id: &str) -> Result<Game> {
        self.edit_game(id, |db, key| games::set_binned(db, Family::Bobing, key, false))
    }

    /// The deleted games, most recently deleted first. A banquet's come and go with it.
    pub fn bin(&self) -> Result<Vec<Game>> {
        self.store.read(|db| sql!("bin").all(db, [], |row| Game::load(db, row.get(0)?)))
    }

    pub(super) fn edit_game(&self, id: &str, edit: impl FnOnce(&Connection, i64) -> Result<()>) -> Result<Game> {
        self.store.write(|db| {
            let key = games::key_of(db, Family::Bobing, id)?;
            edit(db, key)?;
            Game::load_after_change(db, key)
        })
    }
}
