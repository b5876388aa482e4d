//! Each tour starts from an empty history and walks through one part of the app.

use bobing_app::play::LogEntry;
use bobing_tests::keys;
use serde_json::json;

use crate::Studio;

type Tour = fn(&Studio);

pub const ALL: &[(&str, Tour)] = &[("play", play)];

/// The first `count` throws of a seeded game, as they would be typed.
fn fair_throws(count: usize) -> String {
    let home = bobing_tests::Home::default();
    let game = home.play_seeded(json!({ "players": ["", ""] }), 5);
    let dice = home.app().game_log(&game.id).unwrap().into_iter().filter_map(|entry| match entry {
        LogEntry::Throw(outcome) => outcome.dice,
        _ => None,
    });
    dice.take(count).map(|dice| format!("{dice} ")).collect()
}

fn play(studio: &Studio) {
    let Studio { look, home, window } = studio;
    studio.shoot("setup-empty");
    let fresh = home.play(json!({ "players": look.players }), "");
    window.go(&format!("table/{}", fresh.id));
    studio.shoot("table-start");

    let game = home.play(json!({ "players": look.players, "title": "中秋家宴" }), &(fair_throws(56) + "444426"));
    window.go(&format!("table/{}", game.id));
    window.press("441452");
    window.see(".log .number", "58");
    studio.shoot("table");
    window.press("r");
    window.wait_for("dialog");
    studio.shoot("rules");
    window.press(keys::ESCAPE);
    window.click("#settings");
    window.wait_for("dialog");
    studio.shoot("settings");
    window.press(keys::ESCAPE);
    window.press("414414");
    window.see(".log .number", "59");
    window.press("435");
    studio.shoot("table-crowned");

    let finished = home.play_seeded(json!({ "players": look.players }), 3);
    window.go(&format!("game/{}", finished.id));
    studio.shoot("settlement");
    window.click("#again");
    window.wait_for(".setup");
    studio.shoot("setup");
}
