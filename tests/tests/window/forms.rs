//! What every form does: Enter, errors beside their fields, unsaved input, numbers and notices.

use bobing_tests::{Browser, Home, Page, Phone, Window, eventually, keys, script};
use serde_json::json;

/// Checks that `field` is marked, has the focus, still holds `typed`, and has the complaint just below it.
#[track_caller]
fn refused(page: &Page, field: &str, typed: &str, complaint: &str) {
    page.see(".field-error", complaint);
    let facts = page.run(&format!(
        "const field = document.querySelector({});
         const message = document.getElementById(field.getAttribute('aria-describedby'));
         const gap = message?.getBoundingClientRect().top - field.getBoundingClientRect().bottom;
         return [field.value, field === document.activeElement, gap >= -1 && gap < 40 || gap]",
        json!(field)
    ));
    assert_eq!(facts, json!([typed, true, true]), "{field}");
    assert_eq!((page.texts(".field-error").len(), page.texts(".notice.error").len()), (1, 0));
}

#[track_caller]
fn enter(page: &Page, field: &str, text: &str) {
    page.fill(field, text);
    page.press(keys::ENTER);
}

#[track_caller]
fn is_refused(page: &Page, field: &str, text: &str, complaint: &str) {
    enter(page, field, text);
    refused(page, field, text, complaint);
}

#[track_caller]
fn covers_nothing(page: &Page) {
    page.wait_for(".notice");
    assert_eq!(page.run(&(script(include_str!("page/covered.js")) + "return coveredControls()")), json!([]));
}

#[test]
fn enter_submits_and_a_refusal_shows_beside_its_field() {
    let home = Home::default();
    let page = Window::open(&home);
    let long = "Bartholomew ".repeat(8);
    is_refused(&page, ".seats li:last-child input", &long, "is too long");
    page.fill(".seats li:last-child input", "Bart");
    page.wait_until_gone(".field-error");
    is_refused(&page, "#title", &long, "at most 80");

    page.click("#terms");
    is_refused(&page, "[data-tier=erju]", "99,999", "at most");
    page.fill("[data-tier=erju]", "３");
    page.click("[value=title-contest]");
    is_refused(&page, "#laps", "many", "not a whole number");
    page.fill("#laps", "");
    page.click("[value=last-prize]");
    page.click("#new-list");
    is_refused(&page, "#list-name", "", "Please give a name");
    page.fill("#list-name", "Ours");
    is_refused(&page, ".price", "12,50", "two ways");
    is_refused(&page, ".price", "1.234", "not an amount");
    enter(&page, ".price", "１，２００.50");
    page.wait_until_gone(".prize-editor");
    assert_eq!(json!(home.app().prize_lists().unwrap())[0]["items"][0]["price"], "1200.50");
    page.see(".terms", "Edit");
    page.click("#save-terms");

    enter(&page, "#title", "Mid-Autumn");
    page.click("#host");
    is_refused(&page, "#newcomer", &long, "is too long");
    enter(&page, "#newcomer", "Late");
    page.see(".log", "Late joined");
    page.press(keys::ESCAPE);
    page.wait_until_gone("dialog");

    page.go("correct");
    page.fill("tbody tr:nth-child(1) input", "Ana");
    page.fill("tbody tr:nth-child(2) input", "Ben");
    page.click("tbody [type=radio]");
    is_refused(&page, "#date", "last year", "is not a date");
    page.fill("#date", "２００１");
    is_refused(&page, "#title-dice", "123456", "not a champion’s throw");
    enter(&page, "#title-dice", "４４４４２６");
    page.see(".champion", "Ana");
}

#[test]
fn numbers_may_be_grouped_or_full_width_and_an_input_methods_enter_submits_nothing() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.go("odds");
    for ambiguous in ["1,5", "10,00", "0,500", "1.000,5"] {
        is_refused(&page, "#games", ambiguous, "can be read in two ways");
    }
    is_refused(&page, "#games", "1.000", "not a whole number");
    is_refused(&page, "#games", "1,000,000,000", "too large");
    page.fill("#seed", "1,000,000");
    for (typed, shown) in [("2,000", "2,000"), ("３０００", "3,000"), ("４，０００", "4,000"), (" 1 500 ", "1,500")]
    {
        enter(&page, "#games", typed);
        page.see("#length", &format!("{shown} simulated games"));
        assert_eq!(page.texts(".field-error"), [""; 0]);
    }

    // Reading a number is the first thing that submitting does, so its refusal shows at once.
    page.fill("#games", "x");
    let is_submitted_by = |key| {
        page.run(&format!(
            "games.dispatchEvent(new KeyboardEvent('keydown', {{ key: 'Enter', bubbles: true, {key} }}));
             await new Promise((resolve) => setTimeout(resolve));
             return Boolean(document.querySelector('.field-error'))"
        ))
    };
    assert_eq!(["isComposing: true", "keyCode: 229", "keyCode: 13"].map(is_submitted_by), [false, false, true]);
}

fn leave_unsaved_input(page: &Page) {
    page.go("correct");
    page.click_text("Cancel");
    page.wait_for(".yearbook");
    page.go("correct");
    page.fill("#title", "Old house");
    page.click_text("Hall of fame");
    page.click("#keep-editing");
    page.click("#settings");
    page.click("[value=zh-Hans]");
    page.click("#keep-editing");
    page.wait_for("[value=system]:checked");
    page.press(keys::ESCAPE);
    assert_eq!(page.texts("#title"), ["Old house"]);
    page.click_text("Play");
    page.click("#discard");

    // The names are kept, so there is nothing to ask.
    page.fill(".seats input", "Ana");
    page.click_text("Hall of fame");
    page.wait_for(".screen.people");
    page.click_text("Play");
    page.wait_for(".screen.setup");
    assert_eq!(page.texts(".seats input")[0], "Ana");

    page.click("#terms");
    page.press(keys::ESCAPE);
    page.wait_until_gone("dialog");
    page.click("#terms");
    page.click("[value=extra-lap]");
    for _ in 0..3 {
        page.press(keys::ESCAPE);
        page.wait_for("dialog.unsaved");
        page.press(keys::ESCAPE);
        page.wait_until_gone("dialog.unsaved");
    }
    page.wait_for("dialog[open] [value=extra-lap]:checked");
    page.click(".dialog-close");
    page.click("#discard");
    page.wait_until_gone("dialog");
    assert_eq!(page.texts("#terms"), ["Rules and prizes"]);
}

#[test]
fn leaving_unsaved_input_asks_first_in_the_real_window() {
    let home = Home::default();
    leave_unsaved_input(&Window::open(&home));
}

#[test]
fn leaving_unsaved_input_asks_first_in_chromium() {
    let home = Home::default();
    leave_unsaved_input(&Browser::open(&home));
}

#[test]
fn closing_the_window_on_unsaved_input_asks_first() {
    let home = Home::default();
    let window = Window::open(&home);
    let log = || std::fs::read_to_string(home.path().join("logs/bobing.log")).unwrap();
    let close_once_held = |holds: usize| {
        eventually(|| (log().matches("holding the window open").count() == holds).then_some(()).ok_or_else(log));
        window.desktop.xdotool(&["windowactivate", "--sync", &window.id, "key", "alt+F4"]);
    };
    window.go("correct");
    window.fill("#title", "Old house");
    close_once_held(1);
    window.click("#keep-editing");
    assert_eq!(window.texts("#title"), ["Old house"]);
    close_once_held(2);
    window.wait_for("#discard");
    let [x, y] = window.centre("#discard").map(|at| at.to_string());
    window.desktop.xdotool(&["mousemove", "--window", &window.id, &x, &y, "click", "1"]);
    eventually(|| window.desktop.windows("Bobing").is_empty().then_some(()).ok_or("it is still open".into()));
}

#[test]
fn a_prize_lists_total_goes_when_a_price_is_changed() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.click("#terms");
    page.click("#new-list");
    page.wait_for("#list-name");
    page.press("Mine");
    assert_eq!(page.texts("#list-name"), ["Mine"]);
    enter(&page, "#budget", "600");
    page.see(".prize-editor [role=status]", "600.00");
    page.fill(".price", "12.5");
    assert_eq!(page.texts(".prize-editor [role=status]"), [""]);
}

#[test]
fn a_notice_covers_no_control_and_an_error_goes_on_success() {
    let home = Home::default().with_own_port();
    let game = home.play(json!({ "players": ["Ana", "Ben"] }), "412356");
    let window = Window::open(&home);
    // A notice stays for as long as this takes.
    let hold_notices =
        "const later = setTimeout; setTimeout = (run, ms, ...more) => ms > 6500 || later(run, ms, ...more)";
    window.run(hold_notices);
    let throw_button = window.centre("#throw");
    window.press("7");
    covers_nothing(&window);
    assert_eq!(window.centre("#throw"), throw_button);
    window.click("[data-face='1']");
    window.wait_until_gone(".notice");

    let phone = Phone::open(&window.invite_phones(), "en");
    window.press(keys::ESCAPE);
    is_refused(&phone, "#own-name", &"x".repeat(41), "is too long");
    phone.inspect("field-error");
    let show = "(await import('./core/notice.js')).showNotice('A notice of some length. '.repeat(5))";
    phone.run(&format!("{hold_notices}; {show}"));
    covers_nothing(&phone);
    phone.inspect("notice");

    let sheet = window.invoke("new_doudizhu", json!({ "players": ["", "", ""] })).unwrap();
    let sheet = format!("doudizhu/{}", sheet["game"]["id"].as_str().unwrap());
    for place in ["setup", &format!("game/{}", game.id), "yearbook", "odds", "camel", "twenty-four", &sheet] {
        window.go(place);
        window.run(show);
        covers_nothing(&window);
    }
}
