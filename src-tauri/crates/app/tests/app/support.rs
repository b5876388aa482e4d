use std::{
    ops::Deref,
    path::Path,
    sync::{Arc, Mutex},
};

use bobing_app::{
    App, Change, Error, Follower, Session, commands,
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

/// Runs commands as a host does, over a history of its own.
pub struct Caller {
    pub session: Session,
    heard: Heard,
    _folder: TempDir,
}

#[derive(Clone, Default)]
struct Heard(Arc<Mutex<Vec<Change>>>);

impl Follower for Heard {
    fn opened(&self, app: &Arc<App>) {
        let heard = self.clone();
        app.subscribe(move |change| heard.0.lock().unwrap().push(change.clone()));
    }
}

impl Caller {
    pub fn new() -> Self {
        let (folder, heard) = (tempfile::tempdir().unwrap(), Heard::default());
        Self { session: Session::new(folder.path().into(), heard.clone()), heard, _folder: folder }
    }

    pub fn try_call(&self, command: &str, arguments: Value) -> Result<Value, Error> {
        commands::find(command).unwrap().run(&self.session, &arguments)
    }

    pub fn call(&self, command: &str, arguments: Value) -> Value {
        self.try_call(command, arguments).unwrap_or_else(|error| panic!("{command}: {error}"))
    }

    /// Those announced since the last time.
    pub fn changes(&self) -> Vec<Change> {
        std::mem::take(&mut self.heard.0.lock().unwrap())
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.session.data_dir().join("bobing.sqlite3")).unwrap()
    }
}
