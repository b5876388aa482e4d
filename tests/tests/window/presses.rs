//! A double click on anything that writes makes one change, and what is meant to repeat still does.

use std::fs;

use bobing_tests::{Browser, Home, Page, Phone, Window, eventually, keys, script};
use serde_json::{Value, from_value, json};

/// In ms: while the action runs, just after it, and as slow as a double click gets.
const GAPS: [u64; 3] = [0, 250, 600];
const WATCHER: &str = include_str!("page/presses.js");

/// Presses twice on one spot, and gives the number of clicks that the page took.
#[track_caller]
fn clicks_taken(page: &Page, gap: u64, press_twice: impl FnOnce()) -> u64 {
    page.wait_until_ready();
    page.run(&format!("{}\nwatchPresses({gap})", script(WATCHER)));
    press_twice();
    page.wait_until("presses.made === 2 && presses.heard > 0");
    page.run("presses.watch.abort(); return presses.heard").as_u64().unwrap()
}

#[track_caller]
fn twice(page: &Page, selector: &str, gap: u64) {
    let taken = clicks_taken(page, gap, || page.double_click(selector, gap));
    assert_eq!(taken, 1, "two clicks on {selector}, {gap} ms apart");
}

#[track_caller]
fn tap_twice(phone: &Page, selector: &str, gap: u64) {
    let taken = clicks_taken(phone, gap, || phone.double_tap(selector, gap));
    assert_eq!(taken, 1, "two taps on {selector}, {gap} ms apart");
}

/// Waits for what is stored to be `wanted`, with no complaint on the page.
#[track_caller]
fn stored(page: &Page, read: impl Fn() -> usize, wanted: usize) {
    page.wait_until_ready();
    eventually(|| Some(read()).filter(|&found| found == wanted).ok_or_else(|| format!("{}, not {wanted}", read())));
    assert_eq!(page.texts(".notice.error, .field-error"), [""; 0]);
}

/// Double-clicks, and finds that `count` has gone up by one.
#[track_caller]
fn adds_one(page: &Page, selector: &str, gap: u64, count: impl Fn() -> usize) {
    page.wait_until_ready();
    let before = count();
    twice(page, selector, gap);
    stored(page, count, before + 1);
}

fn quick_home() -> Home {
    Home::with_preferences(json!({ "pace": "instant" }))
}

fn games(home: &Home) -> usize {
    home.app().history(&Default::default()).unwrap().games.len()
}

fn revision(home: &Home) -> usize {
    home.latest_game().revision as usize
}

fn rolls(home: &Home) -> usize {
    home.latest_game().rolls as usize
}

fn card_games(home: &Home) -> usize {
    home.app().card_games(&Default::default()).unwrap().len()
}

fn card_revision(home: &Home) -> usize {
    home.app().card_games(&Default::default()).unwrap()[0].revision as usize
}

fn new_banquet(home: &Home) -> String {
    let people: Vec<_> = (1..=6).map(|number| json!({ "name": format!("Guest {number}") })).collect();
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 3 }, "game": { "players": [] } });
    home.app().new_banquet(&from_value(new).unwrap()).unwrap()
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

fn play_at_the_table(home: &Home, page: &Page) {
    for gap in GAPS {
        page.go("setup");
        adds_one(page, "#start", gap, || games(home));
        for control in ["#throw", ".bowl", "#blank", "#void"] {
            adds_one(page, control, gap, || revision(home));
        }
        page.click("#host");
        page.fill("#newcomer", "Late");
        adds_one(page, "#join", gap, || revision(home));
        page.press(keys::ESCAPE);
        page.click("#stop");
        adds_one(page, "#one-more-round", gap, || revision(home));
        page.click("#stop");
        adds_one(page, "#later", gap, || revision(home));
        adds_one(page, "dialog .primary", gap, || revision(home));
        page.wait_for(".screen.game");
        assert_eq!(revision(home), 8);
    }
}

#[test]
fn at_the_table_in_the_real_window() {
    let home = quick_home();
    play_at_the_table(&home, &Window::open(&home));
}

#[test]
fn at_the_table_in_chromium() {
    let home = quick_home();
    play_at_the_table(&home, &Browser::open(&home));
}

#[test]
fn in_the_yearbook_and_the_prize_lists() {
    let home = quick_home();
    let page = Browser::open(&home);
    let binned = || home.app().bin().unwrap().len();
    for gap in GAPS {
        page.go("correct");
        page.fill("#date", &(1990 + binned()).to_string());
        page.fill("tbody tr:nth-child(1) input", "Ana");
        page.fill("tbody tr:nth-child(2) input", "Ben");
        adds_one(&page, "#save", gap, || games(&home));
        adds_one(&page, "#delete", gap, binned);
    }
    page.click("#bin");
    for gap in GAPS {
        adds_one(&page, "dialog .game-row button", gap, || games(&home));
    }
    page.go("setup");
    page.click("#terms");
    for gap in GAPS {
        page.click("#new-list");
        adds_one(&page, "#save-list", gap, || home.app().prize_lists().unwrap().len());
    }
}

#[test]
fn in_corrections_people_and_invitations() {
    let home = quick_home().with_own_port();
    let page = Browser::open(&home);
    let people = || home.app().hall_of_fame(&Default::default()).unwrap().people;
    for gap in GAPS {
        let game = home.play(json!({ "players": [format!("Ana {gap}"), format!("Anna {gap}"), "Ben"] }), "412235");
        page.go(&format!("table/{}", game.id));
        twice(&page, "#correct-0", gap);
        for correction in ["#sitting-out", "#give-erju", "#give-erju", "#take-back-erju", "#host-undo"] {
            adds_one(&page, correction, gap, || revision(&home));
        }
        page.click("#pass-erju");
        adds_one(&page, "#pass-to-1", gap, || revision(&home));
        page.press(keys::ESCAPE);

        page.switch_phones_on();
        page.click("#revoke");
        twice(&page, "dialog.narrow .primary", gap);
        twice(&page, "#invite-off", gap);
        page.wait_for("#invite-on");
        assert!(!home.app().last_phone_address().unwrap().unwrap().is_on);
        page.press(keys::ESCAPE);

        page.go(&format!("game/{}", game.id));
        page.click("#retitle");
        page.fill("dialog input", "Roof");
        twice(&page, "dialog .primary", gap);
        stored(&page, || usize::from(home.latest_game().title.is_some()), 1);

        page.go(&format!("person/{}", game.players[0].person_id.as_ref().unwrap()));
        let before = people().len();
        page.click("#merge");
        page.click_text(&format!("Anna {gap}"));
        twice(&page, "dialog.narrow .primary", gap);
        stored(&page, || people().len(), before - 1);
        page.click("#rename");
        page.fill("dialog input", &format!("Amah {gap}"));
        adds_one(&page, "dialog .primary", gap, || people().iter().filter(|own| own.name.starts_with("Amah")).count());
    }
}

#[test]
fn in_recovery_and_a_simulation() {
    for gap in GAPS {
        let home = Home::default();
        home.play_seeded(json!({ "players": ["Ana", "Ben"] }), 1);
        fs::write(home.path().join("bobing.sqlite3"), [7; 5000]).unwrap();
        let page = Browser::open(&home);
        let folders = || fs::read_dir(home.path()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
        adds_one(&page, "#restore", gap, || folders().count());
        page.see(".trouble", "The damaged file is kept in");

        page.go("odds");
        page.fill("#games", "900,000,000");
        twice(&page, "#simulate", gap);
        page.wait_until("document.querySelector('progress').value > 0 && !document.querySelector('#cancel').hidden");
        page.interrupt("#cancel");
        page.see("#length", "simulated games");
    }
}

#[test]
fn at_a_banquet() {
    let home = quick_home();
    let page = Browser::open(&home);
    for gap in GAPS {
        page.go("roster");
        page.fill("#pasted", "Name,Table\nAna,1\nBen,1\nCai,2\nDee,2");
        adds_one(&page, "#create", gap, || home.app().banquets().unwrap().len());
        let id = page.run("return location.hash.split('/').pop()").as_str().unwrap().to_owned();
        let banquet = || json!(home.app().banquet(&id).unwrap());

        page.click("#add-guest");
        page.fill("dialog input", "Eve");
        adds_one(&page, "dialog .primary", gap, || home.app().banquet_guests(&id).unwrap().len());
        page.click("#next");
        twice(&page, "dialog .primary", gap);
        stored(&page, || length(&banquet()["tables"]), 2);

        for table in [1, 2] {
            page.click(&format!("#sheet-{}", table - 1));
            for (tier, count) in [("duitang", "2"), ("sanhong", "4"), ("sijin", "8"), ("erju", "16"), ("yixiu", "32")] {
                page.fill(&format!("[data-tier={tier}]"), count);
            }
            page.click("tbody [type=radio]");
            let sheet = banquet()["tables"][table - 1]["gameId"].as_str().unwrap().to_owned();
            adds_one(&page, "#save", gap, || home.app().game(&sheet).unwrap().revision as usize);
        }
        page.click("#step-final");
        page.click("[data-step=final] #next");
        adds_one(&page, "dialog .primary", gap, || length(&banquet()["finals"]));
    }
}

#[test]
fn in_24_points() {
    let home = quick_home();
    let page = Browser::open(&home);
    page.go("twenty-four");
    page.click("#add-seat");
    page.click("#timer [value='0']");
    adds_one(&page, "#start", 250, || card_games(&home));
    for gap in GAPS {
        twice(&page, "#next", gap);
        adds_one(&page, "#draw", gap, || card_revision(&home));
        page.see(".points-remark", "Choose the card to discard");
        adds_one(&page, "#card-5", gap, || card_revision(&home));
        twice(&page, "#next", gap);
        page.see("#next", "Show");
        assert_eq!(page.texts(".points-hand:not([hidden]) .points-cards b"), [""; 0]);
    }
}

#[test]
fn in_dou_dizhu() {
    let home = quick_home();
    let page = Browser::open(&home);
    let step = |selector, gap| adds_one(&page, selector, gap, || card_revision(&home));
    for gap in GAPS {
        page.go("doudizhu");
        adds_one(&page, "#start", gap, || card_games(&home));
        ["#deal-0", "#pass", "#bid-3"].into_iter().for_each(|offer| step(offer, gap));
        page.go("doudizhu");
        page.click("#start");
        page.click("#quick");
        step("#save", gap);
        page.with_clock_stopped(|| {
            step("#settle", gap);
            page.see(".stage-bar [aria-current]", "Settling");
            page.press(keys::ESCAPE);
            page.see(".stage-bar [aria-current]", "Hand ended");
        });
    }
}

#[test]
fn in_camel_up() {
    let home = quick_home();
    let page = Browser::open(&home);
    page.go("camel");
    let tickets = || length(&page.invoke("camel_odds", json!({})).unwrap()["tickets"]);
    for (gap, space) in GAPS.into_iter().zip([8, 10, 12]) {
        let before = tickets();
        twice(&page, "#ticket-red", gap);
        stored(&page, tickets, before - 1);
        // A tile's place is meant to be pressed twice: once for +1, and again for −1.
        page.double_click(&format!("#tile-{space}"), gap);
        page.wait_for(&format!("#tile-{space}[data-tile=minus]"));
    }
    page.invoke("camel_step", json!({ "step": "tile", "space": 14, "tile": "minus" })).unwrap();
    page.wait_for("#tile-14[data-tile=minus]");
}

#[test]
fn on_a_phone() {
    let home = quick_home().with_own_port();
    let id = new_banquet(&home);
    home.app().start_banquet(&id).unwrap();
    let table = home.app().banquet(&id).unwrap().tables[0].game_id.clone();
    let thrown = || home.app().game(&table).unwrap().rolls as usize;
    let window = Window::open(&home);
    window.go(&format!("banquet/{id}"));
    let captain = Phone::open(&window.invite_phones(), "en");
    for (gap, turns) in GAPS.into_iter().zip(1..) {
        tap_twice(&captain, "#blank:enabled", gap);
        stored(&captain, thrown, turns);
    }
    captain.click("#title-faces:enabled");
    for _ in 0..3 {
        assert_eq!(clicks_taken(&captain, 0, || captain.double_tap("[data-face='4']", 0)), 2);
    }
    stored(&captain, thrown, 4);

    let game = home.play(json!({ "players": ["Ana", "Ben"] }), "");
    window.go(&format!("table/{}", game.id));
    window.click("#phones");
    let guest = Phone::open(&window.scan(".qr svg"), "en");
    guest.fill("#own-name", "Cai");
    tap_twice(&guest, "#join", 250);
    stored(&guest, || home.app().game(&game.id).unwrap().players.len(), 3);
    window.press(keys::ESCAPE);
    window.see(".players", "Cai");
    window.press("00");
    tap_twice(&guest, "#throw:enabled", 250);
    stored(&guest, || home.app().game(&game.id).unwrap().rolls as usize, 3);
}

#[test]
fn faces_and_undo_repeat_and_enter_presses_no_button_that_was_clicked() {
    let home = quick_home();
    home.play(json!({ "players": ["Ana", "Ben"] }), "");
    let window = Window::open(&home);
    let both_count = |selector, gap| assert_eq!(clicks_taken(&window, gap, || window.double_click(selector, gap)), 2);
    GAPS.into_iter().for_each(|gap| both_count("[data-face='6']", gap));
    window.see(".log .number", "1");
    window.press("000");
    window.see(".log .number", "4");
    both_count("#undo", 0);
    stored(&window, || rolls(&home), 2);

    for (button, after_it) in [("#undo", 1), ("#void", 4)] {
        window.click(button);
        stored(&window, || rolls(&home), after_it);
        // The 0 goes behind anything that Enter sent, so all has been counted once it shows.
        window.press(&format!("412356{}0", keys::ENTER));
        window.wait_for(".log li:first-child[data-kind=blank]");
        assert_eq!(rolls(&home), after_it + 2);
    }
}

#[test]
fn a_control_that_has_just_come_under_the_pointer_takes_no_click() {
    let home = quick_home();
    let page = Browser::open(&home);
    page.go("doudizhu");
    page.click("#start");
    page.wait_for("#deal-0");
    let in_page = |code: &str| page.run(&format!("{}\n{code}", script(WATCHER)));
    in_page("window.restedAt = performance.now(); atRest('pointermove', '#deal-0', restedAt)");
    page.press(keys::ENTER);
    page.wait_for("#pass");
    let is_stopped_at =
        |time| in_page(&format!("atRest('pointerdown', '#pass', {time}); return atRest('click', '#pass', {time})"));
    assert_eq!(is_stopped_at("restedAt + 1"), true);
    assert_eq!(is_stopped_at("performance.now() + 1000"), false);
    stored(&page, || card_revision(&home), 2);
}
