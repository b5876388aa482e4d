use std::{ops::Deref, path::Path};

use bobing_app::{
    App,
    play::{Game, NewGame, Throws},
};
use bobing_rules::Throw;
use serde_json::Value;
use tempfile::TempDir;

/// An app over a history of its own.
pub struct Home {
    pub app: App,
    folder: TempDir,
}

impl Home {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { app: App::open(folder.path()).unwrap(), folder }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Stores a game from its JSON set-up and space-separated real throws.
    pub fn play(&self, new: Value, throws: &str) -> Game {
        let throws: Vec<Throw> = throws.split_whitespace().map(|text| text.parse().unwrap()).collect();
        self.play_whole_game(set_up(new), Throws::Real(&throws)).unwrap()
    }
}

impl Deref for Home {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

pub fn set_up(new: Value) -> NewGame {
    serde_json::from_value(new).unwrap()
}

/// A pool that one 一秀 empties.
pub fn one_prize() -> Value {
    serde_json::json!({ "yixiu": 1, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 })
}

pub fn ids(games: &[Game]) -> Vec<&str> {
    games.iter().map(|game| game.id.as_str()).collect()
}
