use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use bobing_app::{
    App,
    play::{Game, Throws},
};
use bobing_rules::Throw;
use serde_json::Value;
use tempfile::TempDir;

use crate::{port, program};

/// A data folder of its own.
pub struct Home(TempDir);

impl Default for Home {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Home {
    pub fn with_preferences(preferences: Value) -> Self {
        let home = Self::default();
        fs::write(home.path().join("preferences.json"), preferences.to_string()).unwrap();
        home
    }

    /// Phones will be invited at a port that no test running beside this one wants.
    pub fn with_own_port(self) -> Self {
        let app = self.app();
        app.set_phone_address(Some(port::reserve())).unwrap();
        app.set_phone_address(None).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Opens the history beside whatever else has it open.
    pub fn app(&self) -> App {
        App::open(self.path()).unwrap()
    }

    pub fn cli(&self) -> Command {
        let mut command = Command::new(program("bobing-cli"));
        command.env("BOBING_DATA_DIR", self.path());
        command
    }

    /// Calls a command that must succeed.
    #[track_caller]
    pub fn call(&self, command: &str, arguments: Value) -> Value {
        let output = self.cli().args(["call", command, &arguments.to_string()]).output().unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Saves a copy of the history, with its photographs, over the last one.
    pub fn back_up(&self) -> PathBuf {
        let file = self.path().join("carried.sqlite3");
        self.app().back_up_to(&file).unwrap();
        file
    }

    /// Stores a game from its JSON set-up and space-separated real throws, for the window to reopen.
    pub fn play(&self, new: Value, throws: &str) -> Game {
        let throws: Vec<Throw> = throws.split_whitespace().map(|text| text.parse().unwrap()).collect();
        let app = self.app();
        let game = app.play_whole_game(serde_json::from_value(new).unwrap(), Throws::Real(&throws)).unwrap();
        app.mark_shown(&game.id).unwrap();
        game
    }

    /// Stores a whole game of seeded virtual dice.
    pub fn play_seeded(&self, new: Value, seed: u64) -> Game {
        self.app().play_whole_game(serde_json::from_value(new).unwrap(), Throws::Virtual { seed: Some(seed) }).unwrap()
    }

    pub fn latest_game(&self) -> Game {
        self.app().history(&Default::default()).unwrap().games.remove(0)
    }
}
