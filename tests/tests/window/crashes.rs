//! Kills the window in mid-play. `BOBING_KILLS=200` runs the long version.

use std::env;

use bobing_tests::{Home, Window};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

/// Plays flat out, through short games so that kills also land on game ends and backups.
const PLAY_ON: &str = "
    const call = window.__TAURI__.core.invoke;
    const pool = { yixiu: 6, erju: 3, sijin: 0, sanhong: 0, duitang: 0 };
    window.acknowledged = {};
    (async () => {
      for (let game = await call('game_to_resume'); ; game = null) {
        game ??= await call('new_game', { players: ['甲', '乙', '丙'], pool });
        while (game.status === 'playing') {
          const rolled = await call('roll', { gameId: game.id, revision: game.revision });
          game = rolled.game;
          (window.acknowledged[game.id] ??= []).push(rolled.outcome);
        }
      }
    })().catch((error) => (window.failure = error));";

fn kills() -> usize {
    env::var("BOBING_KILLS").map_or(8, |count| count.parse().unwrap())
}

fn wait_for_throws(window: &Window, count: usize) {
    window.wait_until(&format!("Object.values(window.acknowledged).flat().length >= {count}"));
}

/// Every throw that the page was told of is stored, and the file is sound.
fn assert_kept(home: &Home, acknowledged: &Value) -> usize {
    let app = home.app();
    app.check_history().unwrap();
    let mut throws = 0;
    for (id, outcomes) in acknowledged.as_object().unwrap() {
        let log = json!(app.game_log(id).unwrap());
        assert_eq!(app.game(id).unwrap().rolls as usize, log.as_array().unwrap().len());
        for outcome in outcomes.as_array().unwrap() {
            let stored = &log[outcome["number"].as_u64().unwrap() as usize - 1];
            assert_eq!((&stored["dice"], &stored["award"]), (&outcome["dice"], &outcome["award"]));
            throws += 1;
        }
    }
    throws
}

#[test]
fn killing_the_window_loses_no_acknowledged_throw() {
    let (home, mut rng) = (Home::default(), StdRng::seed_from_u64(815));
    let mut throws = 0;
    for _ in 0..kills() {
        let window = Window::open(&home);
        window.run(PLAY_ON);
        wait_for_throws(&window, rng.random_range(1..40));
        let acknowledged = window.run("return window.acknowledged");
        drop(window);
        throws += assert_kept(&home, &acknowledged);
    }
    println!("{} kills, {throws} acknowledged throws, none lost", kills());
}

#[test]
fn the_window_and_the_cli_write_at_the_same_time() {
    let home = Home::default();
    let window = Window::open(&home);
    window.run(PLAY_ON);
    wait_for_throws(&window, 1);
    for _ in 0..10 {
        let output = home.cli().args(["play", "--players", "A,B"]).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    assert_eq!(window.run("return window.failure ?? null"), Value::Null);
    assert_eq!(window.invoke("history", json!({ "player": "A" })).unwrap()["total"], 10);
    let acknowledged = window.run("return window.acknowledged");
    // It would otherwise play on between the reads that are compared.
    drop(window);
    assert!(assert_kept(&home, &acknowledged) > 0);
}
