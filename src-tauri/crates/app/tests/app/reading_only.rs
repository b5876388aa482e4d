//! Files that are read and must not be written: another computer's, and our own on a disk that refuses.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use bobing_app::{App, Error, play::NewGame};
use serde_json::json;

use crate::support::{Caller, Home};

const DATABASE: &str = "bobing.sqlite3";

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter_map(|file| Some((file.clone(), fs::read(file).ok()?))).collect()
}

/// Leaves the files of a history as a crash would, with its one game only in the log.
fn leave_a_crashed_history(folder: &Path, suffixes: &[&str]) {
    let live = Home::new();
    live.play(json!({ "players": ["甲", "乙"] }), "0 0");
    for name in suffixes.iter().map(|suffix| format!("{DATABASE}{suffix}")) {
        fs::copy(live.path().join(&name), folder.join(&name)).unwrap();
    }
}

/// Unlike a folder's permissions, this mark stops Bobing even when the tests run as root.
fn protect(folder: &Path) -> fs::Permissions {
    let before = folder.join(DATABASE).metadata().unwrap().permissions();
    let mut protected = before.clone();
    protected.set_readonly(true);
    fs::set_permissions(folder.join(DATABASE), protected).unwrap();
    before
}

#[test]
fn merging_reads_the_log_and_leaves_the_other_folder_as_it_was() {
    for (suffixes, games) in [(&[""][..], 0), (&["", "-wal"], 1), (&["", "-wal", "-shm"], 1)] {
        let stick = tempfile::Builder::new().prefix("中秋 100% #1 ").tempdir().unwrap();
        leave_a_crashed_history(stick.path(), suffixes);
        let before = contents(stick.path());
        assert_eq!(Home::new().merge(&stick.path().join(DATABASE)).unwrap().added, games, "{suffixes:?}");
        assert!(contents(stick.path()) == before, "{suffixes:?}: {:?}", contents(stick.path()).keys());
    }
}

#[test]
fn a_history_that_cannot_be_written_is_read_and_backed_up_with_its_log() {
    let caller = Caller::new();
    let folder = caller.session.data_dir();
    leave_a_crashed_history(folder, &["", "-wal"]);
    let writable = protect(folder);
    let before = contents(folder);

    assert_eq!(caller.games()[0]["rolls"], 2);
    assert_eq!(caller.call("history_file", json!({}))["cannotSave"]["code"], "read-only");
    let new = json!({ "players": ["丙", "丁"] });
    assert_eq!(caller.try_call("new_game", new.clone()), Err(Error::ReadOnly));
    caller.call("check_history", json!({}));
    let elsewhere = Caller::new();
    caller.session.app().unwrap().back_up_to(&elsewhere.session.data_dir().join(DATABASE)).unwrap();
    assert_eq!(elsewhere.shown(), caller.shown());
    assert!(contents(folder) == before);

    fs::set_permissions(folder.join(DATABASE), writable).unwrap();
    assert_eq!(caller.call("history_file", json!({}))["cannotSave"], json!(null));
    assert!(caller.changes().iter().any(|change| change.replaced));
    caller.call("new_game", new);
    assert_eq!(caller.games().len(), 2);
}

#[test]
fn an_older_format_that_cannot_be_upgraded_in_place_shows_the_same_games() {
    for format in 1..=3 {
        let file = format!("{}/../../../tests/databases/format-{format}.sqlite3", env!("CARGO_MANIFEST_DIR"));
        let [upgraded, protected, no_room] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        for folder in [&upgraded, &protected, &no_room] {
            fs::write(folder.path().join(DATABASE), fs::read(&file).unwrap()).unwrap();
        }
        protect(protected.path());
        // The backup that must come before an upgrade cannot be made.
        fs::write(no_room.path().join("backups"), "").unwrap();

        let expected = App::open(upgraded.path()).unwrap().history(&Default::default()).unwrap();
        assert!(expected.total > 0);
        for folder in [protected, no_room] {
            let app = App::open(folder.path()).unwrap();
            assert_eq!(app.history(&Default::default()).unwrap(), expected);
            assert_eq!(app.new_game(NewGame::with_players(["甲", "乙"])), Err(app.cannot_save().unwrap()));
            app.back_up_to(&folder.path().join("copy")).unwrap();
            assert!(Home::new().merge(&folder.path().join("copy")).unwrap().added > 0);
        }
    }
}
