//! Kills `bobing-cli` at chosen bytes of its writing.
//!
//! The system ends a program, with no chance to tidy up, at the write that would take a file past the size
//! allowed. Raising that size step by step moves the kill through the commit, whatever the machine's speed.
#![cfg(target_os = "linux")]

use std::{
    env, fs,
    os::unix::process::ExitStatusExt,
    process::{Command, ExitStatus},
};

use bobing_app::play::Game;
use bobing_rules::Status;
use bobing_tests::{Home, program};
use serde_json::{Value, json};

const DATABASE: &str = "bobing.sqlite3";
const SIGXFSZ: i32 = 25;
/// SQLite's index of the log takes this much, before anything is written.
const SMALLEST_LIMIT: usize = 32 * 1024;
/// Long enough for its commit to be many pages.
const GAME: &str = "play --players A,B --seed 8 --pool 320,160,80,40,20";

/// What a killed program left in the write-ahead log.
#[derive(Debug, PartialEq)]
enum Log {
    Empty,
    /// Pages of a transaction, without the frame that commits them.
    Torn,
    Committed,
}

/// The log is a 32-byte header, then frames of a 24-byte header and a page.
/// Only a commit frame gives the database's size, in its second field.
fn log_left_in(home: &Home) -> Log {
    let bytes = fs::read(home.path().join(format!("{DATABASE}-wal"))).unwrap_or_default();
    let Some((header, frames)) = bytes.split_at_checked(32).filter(|(_, frames)| !frames.is_empty()) else {
        return Log::Empty;
    };
    let page = u32::from_be_bytes(header[8..12].try_into().unwrap()) as usize;
    let is_committed = frames.chunks_exact(24 + page).any(|frame| frame[4..8] != [0; 4]);
    if is_committed { Log::Committed } else { Log::Torn }
}

fn play_with_files_up_to(bytes: usize, home: &Home) -> ExitStatus {
    let mut command = Command::new("prlimit");
    command.args([&format!("--fsize={bytes}"), "--core=0"]).arg(program("bobing-cli")).args(GAME.split(' '));
    command.env("BOBING_DATA_DIR", home.path()).output().unwrap().status
}

/// The games of a history that is sound, each finished and as long as its log.
fn whole_games(home: &Home) -> Vec<Game> {
    let app = home.app();
    app.check_history().unwrap();
    let games = app.history(&Default::default()).unwrap().games;
    for game in &games {
        assert_eq!((game.status, game.rolls as usize), (Status::Finished, app.game_log(&game.id).unwrap().len()));
    }
    games
}

#[test]
fn killing_the_cli_inside_a_write_stores_its_game_whole_or_not_at_all() {
    let original = Home::default();
    let earlier = original.play_seeded(json!({ "players": ["Ana", "Ben"] }), 1);
    // Neither is a multiple of a frame, so kills fall at many places inside one.
    let step = if env::var_os("BOBING_KILLS").is_some() { 509 } else { 7001 };

    let (mut torn, mut committed) = (0, 0);
    for limit in (SMALLEST_LIMIT..).step_by(step) {
        let home = Home::default();
        fs::copy(original.path().join(DATABASE), home.path().join(DATABASE)).unwrap();
        let status = play_with_files_up_to(limit, &home);
        if status.success() {
            break;
        }
        assert_eq!(status.signal(), Some(SIGXFSZ), "at {limit} bytes");

        let log = log_left_in(&home);
        let games = whole_games(&home);
        assert!(games.contains(&earlier), "at {limit} bytes");
        match log {
            Log::Empty => panic!("the kill at {limit} bytes came outside any write"),
            Log::Torn => torn += 1,
            Log::Committed => committed += 1,
        }
        assert_eq!(games.len(), if log == Log::Torn { 1 } else { 2 }, "{log:?} at {limit} bytes");

        assert!(home.cli().args(["play", "--players", "A,B"]).output().unwrap().status.success());
        assert_eq!(whole_games(&home).len(), games.len() + 1);
    }
    println!("{torn} kills inside the commit; {committed} after it, while the history was being copied");
    assert!(torn >= 10 && committed >= 3, "{torn} kills inside the commit, {committed} after it");
}

/// All that a merge of plain games brings.
fn shown(home: &Home) -> Value {
    let app = home.app();
    app.check_history().unwrap();
    let games = app.history(&serde_json::from_value(json!({ "limit": 1000 })).unwrap()).unwrap().games;
    let logs: Vec<_> = games.iter().map(|game| app.game_log(&game.id).unwrap()).collect();
    let people = home.cli().args(["call", "hall_of_fame"]).output().unwrap();
    assert!(people.status.success());
    json!({ "games": games, "logs": logs, "people": String::from_utf8(people.stdout).unwrap() })
}

/// Its writing is watched through the history itself, and it is killed once some games are in.
#[test]
fn a_merge_that_was_killed_can_be_run_again() {
    const GAMES: u32 = 400;
    let (there, original) = (Home::default(), Home::default());
    let app = there.app();
    for seed in 0..GAMES {
        let new =
            json!({ "players": ["Ana", format!("Guest {}", seed % 7)], "date": format!("{}-09-20", 2000 + seed % 20) });
        // Unfinished, as each finished one would be backed up.
        let throws = ["441235", "444426", "122356"].map(|dice| dice.parse().unwrap()).repeat(5);
        app.play_whole_game(serde_json::from_value(new).unwrap(), bobing_app::play::Throws::Real(&throws)).unwrap();
    }
    let file = there.path().join("copy.sqlite3");
    app.back_up_to(&file).unwrap();
    original.play_seeded(json!({ "players": ["Ana", "Ben"] }), 1);
    let [whole, interrupted] = [(); 2].map(|()| Home::default());
    for home in [&whole, &interrupted] {
        fs::copy(original.path().join(DATABASE), home.path().join(DATABASE)).unwrap();
    }
    let merge = |home: &Home| assert!(home.cli().arg("merge").arg(&file).output().unwrap().status.success());
    merge(&whole);

    let watcher = rusqlite::Connection::open(interrupted.path().join(DATABASE)).unwrap();
    let stored = || watcher.query_row("SELECT count(*) FROM games", [], |row| row.get::<_, u32>(0)).unwrap();
    for _ in 0..2 {
        let before = stored();
        let mut cli = interrupted.cli().arg("merge").arg(&file).spawn().unwrap();
        while stored() == before {
            assert_eq!(cli.try_wait().unwrap(), None, "it ended without adding a game");
            std::thread::yield_now();
        }
        cli.kill().unwrap();
        assert!(cli.wait().unwrap().signal().is_some());
        assert!(stored() <= GAMES, "the kill came after the merge");
        interrupted.app().check_history().unwrap();
    }
    merge(&interrupted);
    assert_eq!(stored(), GAMES + 1);
    assert!(shown(&interrupted) == shown(&whole));
}
