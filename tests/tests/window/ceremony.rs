//! The bowl, the dice and the sounds. The scripts in `page/` run inside the real window.

use bobing_tests::{Browser, Home, Page, Window, keys, script};
use serde_json::{Value, json};

fn at_the_table(pace: &str) -> (Home, Window) {
    let home = Home::with_preferences(json!({ "pace": pace }));
    let pool = json!({ "yixiu": 999, "erju": 999, "sijin": 999, "sanhong": 999, "duitang": 999 });
    home.play(json!({ "players": ["Ana", "Ben"], "pool": pool }), "");
    let window = Window::open(&home);
    window.wait_for(".table");
    (home, window)
}

fn call(page: &Page, module: &str, function: &str) -> Value {
    page.run(&format!("{}\nreturn {function}", script(module)))
}

const DICE: &str = include_str!("page/dice.js");

#[test]
fn the_faces_drawn_at_rest_are_the_stored_faces() {
    let (home, window) = at_the_table("quick");
    let mut drawn: Vec<Value> = Vec::new();
    for skip in [false, true, true, true, true] {
        let throws = if skip { 30 } else { 5 };
        drawn.extend(call(&window, DICE, &format!("throwAndRead({throws}, {skip})")).as_array().unwrap().clone());
    }
    let log = json!(home.app().game_log(&home.latest_game().id).unwrap());
    let stored: Vec<Value> = log.as_array().unwrap().iter().map(|entry| entry["dice"].clone()).collect();
    assert_eq!((drawn.len(), &drawn), (125, &stored));
}

#[test]
fn nothing_gives_the_result_away_before_the_dice_settle() {
    let (_home, window) = at_the_table("ceremonial");
    let seen = call(&window, DICE, "watchOneThrow()");
    assert!(seen["frames"].as_u64().unwrap() > 10, "{seen}");
    assert_eq!(seen["leaks"], json!([]));
    window.see("#announcer", "Ben’s turn");
}

#[test]
fn no_two_dice_overlap_or_leave_the_bowl() {
    // Plain arithmetic, which the real window is set up to do slowly and in little memory.
    let home = Home::default();
    let worst = call(&Browser::open(&home), DICE, "measureRecordings()");
    let value = |name: &str| worst[name].as_f64().unwrap();
    assert!(value("throws") >= 24.0);
    assert!(value("gapAtRest") > 0.1 && value("tiltAtRest") < 0.03, "{worst}");
    // Dice touch as they tumble; a blend between two frames may dent one by a hair.
    assert!(value("gapInFlight") > -0.12, "{worst}");
    // The lip is 4.26 edges from the middle, and its gold reaches 3.65 down the screen.
    assert!(value("furthestOut") < 4.26 && value("lowestOnScreen") < 3.65, "{worst}");
}

#[test]
fn every_sound_is_audible_and_none_clips() {
    let (_home, window) = at_the_table("instant");
    let sounds = call(&window, include_str!("page/sounds.js"), "renderAll()");
    let sounds = sounds.as_object().unwrap();
    assert!(sounds.len() > 12);
    for (name, levels) in sounds {
        let (peak, loudness) = (levels["peak"].as_f64().unwrap(), levels["loudness"].as_f64().unwrap());
        assert!(loudness > 0.005, "{name} is too faint: {levels}");
        assert!(peak < if name == "all at once" { 0.96 } else { 0.8 }, "{name} is too loud: {levels}");
    }
}

#[test]
fn auto_play_pauses_at_a_change_of_title_and_can_take_one_seat() {
    let (home, window) = at_the_table("instant");
    window.click("#auto");
    window.click_text("Ben");
    window.click("dialog .primary");
    window.wait_until_gone("dialog");
    window.press("0");
    window.see(".turn", "2 throws");
    window.watch_timers();
    window.press("444411");
    window.see("#auto", "paused");
    // Moves are sent in order, so a throw made for Ben would come before this one and take his turn.
    window.fire_timers();
    window.press("x");
    window.see(".result", "Ben’s throw does not count");
    assert_eq!(home.latest_game().rolls, 4);

    // Nothing can beat that throw, so from here nothing pauses.
    window.press("aa");
    window.wait_until("[...document.querySelectorAll('.log .number')].some((number) => number.textContent >= 20)");
    window.press("a");
    window.wait_for("#auto[aria-pressed=false]");
}

#[test]
fn space_goes_on_with_auto_and_throws_for_nobody_else() {
    let (home, window) = at_the_table("instant");
    window.click("#auto");
    window.click_text("Ana");
    window.click("dialog .primary");
    window.see(".turn", "Ben’s turn");
    window.go("yearbook");
    window.go(&format!("table/{}", home.latest_game().id));
    window.see("#auto", "paused");
    window.press(" ");
    window.see("#auto", "Auto is on");
    window.press("x");
    window.see(".log li[data-kind=void]", "Ben");
    let log = json!(home.app().game_log(&home.latest_game().id).unwrap());
    assert_eq!(log[1]["kind"], "void");
}

#[test]
fn auto_for_everyone_takes_in_a_late_joiner() {
    let home = Home::with_preferences(json!({ "pace": "instant" }));
    let pool = json!({ "yixiu": 999, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 });
    // Nothing can beat that throw, so nothing pauses.
    home.play(json!({ "players": ["Ana", "Ben"], "pool": pool }), "444411");
    let page = Browser::open(&home);
    page.wait_for(".table");
    page.press("a");
    page.click("#host");
    page.fill("#newcomer", "Late");
    page.click("#join");
    page.see(".log", "Late joined");
    page.press(keys::ESCAPE);
    page.see(".log li[data-kind=virtual]", "Late");
}
