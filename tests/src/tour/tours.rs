//! The tours of Bobing itself.

use bobing_app::play::LogEntry;
use serde_json::json;

use super::{Studio, evening::on_television};
use crate::{Home, keys};

/// The first `count` throws of a seeded game, as they would be typed.
fn fair_throws(count: usize) -> String {
    let home = Home::default();
    let game = home.play_seeded(json!({ "players": ["", ""] }), 5);
    let dice = home.app().game_log(&game.id).unwrap().into_iter().filter_map(|entry| match entry {
        LogEntry::Throw(outcome) => outcome.dice,
        _ => None,
    });
    dice.take(count).map(|dice| format!("{dice} ")).collect()
}

pub(super) fn play(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    studio.shoot("setup-empty");
    let fresh = home.play(json!({ "players": look.players }), "");
    window.go(&format!("table/{}", fresh.id));
    studio.shoot("table-start");

    let game =
        home.play(json!({ "players": look.players, "title": look.title("中秋家宴") }), &(fair_throws(56) + "444426"));
    window.go(&format!("table/{}", game.id));
    window.press("441452");
    window.see(".log .number", "58");
    studio.shoot("table");
    studio.with_scores("scores", || {
        window.click("#odds-switch");
        window.see(".crown .live-odds", "%");
    });
    studio.shoot("table-odds");
    on_television(studio, "tv");
    studio.shoot_dialog("#rules", "rules");
    window.click("#settings");
    window.wait_for("dialog");
    studio.shoot("settings");
    window.click("#about");
    window.wait_for(".about");
    studio.shoot("about");
    window.press(keys::ESCAPE);
    window.wait_until_gone(".about");
    studio.close_dialog();
    studio.shoot_dialog("#stop", "wrap-up");
    studio.shoot_dialog("#auto", "auto-play");
    window.press("?");
    window.wait_for(".key-list");
    studio.shoot("keys");
    studio.close_dialog();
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

pub(super) fn history(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    studio.visit("yearbook", "yearbook-empty");
    let festivals = ["2023-09-29", "2024-09-17", "2025-10-06", "2025-10-06", "2026-09-25", "2026-09-25"];
    let mut games: Vec<_> = (1..)
        .zip(festivals)
        .map(|(seed, date)| {
            home.play_seeded(
                json!({ "players": look.players, "date": date, "title": (seed % 2 == 0).then(|| look.title("中秋家宴")) }),
                seed,
            )
        })
        .collect();
    let game = games.pop().unwrap();
    home.app().delete_game(&games[2].id).unwrap();

    studio.visit("yearbook", "yearbook");
    studio.shoot_dialog("#bin", "bin");
    studio.shoot_dialog("#backups", "backups");
    studio.visit("past", "past");
    super::past_years::enter_and_correct(studio);
    window.go("odds");
    window.fill("#games", "5000");
    window.click("#simulate");
    window.wait_for(".dots");
    studio.shoot("odds");
    studio.scroll_to_end();
    studio.shoot("odds-end");
    studio.visit("people", "people");
    studio.visit(&format!("person/{}", game.players[0].person_id.as_ref().unwrap()), "person");
    studio.shoot_dialog("#merge", "person-merge");
    studio.visit(&format!("game/{}", game.id), "game");
    studio.shoot_dialog("#print", "preview");
    studio.shoot_dialog("#certificate", "certificate");
    window.press(&keys::RIGHT.repeat(40));
    studio.scroll_to_end();
    studio.shoot("replay");
    if let Some(window) = studio.camera() {
        window.choose_file("#picture", &studio.fresh_path("picture"));
        window.wait_for(".notice");
    }
    studio.visit("trouble/%7B%22code%22%3A%22damaged%22%7D", "trouble");
    studio.shoot_dialog("#afresh", "trouble-afresh");
    studio.visit("backups", "automatic-backups");
    studio.shoot_dialog(".backup-list button", "restore-backup");
    studio.visit("backups/%7B%22keptAs%22%3A%22x%22%7D", "backup-restored");
}
