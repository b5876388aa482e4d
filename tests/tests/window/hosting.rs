//! Corrections, the length of the evening, the scoreboard and the TV layout.

use bobing_tests::{Browser, Desktop, Home, Page, Window, keys};
use serde_json::{Value, from_value, json};

fn quick_home() -> Home {
    Home::with_preferences(json!({ "pace": "instant" }))
}

fn guests(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Guest {number}")).collect()
}

fn totals(home: &Home) -> Vec<u32> {
    home.latest_game().players.iter().map(|player| player.prizes.total()).collect()
}

fn close_dialog(page: &Page) {
    page.press(keys::ESCAPE);
    page.wait_until_gone("dialog");
}

#[test]
fn a_correction_is_two_taps_and_the_dialog_stays_open_with_its_undo() {
    let home = quick_home();
    home.play(json!({ "players": ["Ana", "Ben", "Cai"] }), "444426 222241");
    let window = Window::open(&home);
    window.click("#correct-2");
    window.click("#give-yixiu");
    window.see(".host-change", "gave Cai one Yīxiù");
    assert_eq!(totals(&home), [0, 1, 1]);
    window.click("#pass-yixiu");
    window.click("#pass-to-0");
    window.see(".host-change", "from Cai to Ana");
    window.wait_for("#take-back-yixiu:disabled");
    assert_eq!(totals(&home), [1, 1, 0]);

    window.click("#host-undo");
    window.see(".host-news .fine", "from Cai to Ana");
    window.click("#host-undo");
    // What is left to undo is a throw.
    window.wait_until_gone("#host-undo");
    assert_eq!((totals(&home), home.latest_game().rolls), (vec![0, 1, 0], 2));
    close_dialog(&window);

    window.press("h");
    window.see(".host-person h3", "Ben");
    window.click("#take-back-sijin");
    window.see(".log", "back from Ben");
    assert_eq!(totals(&home), [0, 0, 0]);
}

#[test]
fn a_throw_that_lands_while_the_dialog_opens_is_not_missed() {
    let home = quick_home();
    let game = home.play(json!({ "players": ["Ana", "Ben"] }), "412235");
    let page = Browser::open(&home);
    page.wait_for(".table");
    page.run(&format!(
        "const {{ core }} = window.__TAURI__, {{ invoke }} = core;
         core.invoke = async (name, ...rest) => {{
           const answer = await invoke(name, ...rest);
           if (name !== 'game') return answer;
           core.invoke = invoke;
           await invoke('roll', {});
           return answer;
         }};",
        json!({ "gameId": game.id, "revision": game.revision, "dice": "444426" })
    ));
    page.click("#host");
    page.see(".host-title li", "Ben");
    page.click("#give-erju");
    page.wait_for("#host-undo");
}

#[test]
fn the_open_dialog_follows_throws_from_elsewhere_and_works_after_the_end() {
    let home = quick_home();
    let game = home.play(json!({ "players": ["Ana", "Ben"] }), "444426");
    let page = Browser::open(&home);
    page.click("#correct-1");
    page.click("#give-erju");
    page.wait_for("#host-undo");
    let at = || json!({ "gameId": game.id, "revision": home.latest_game().revision });
    let mut throw = at();
    throw["dice"] = json!([4, 4, 4, 4, 1, 2]);
    page.invoke("roll", throw).unwrap();
    page.wait_until_gone("#host-undo");
    page.click("#set-crown-2");
    page.see(".crown", "Ben");

    page.invoke("stop_game", at()).unwrap();
    page.wait_for(".screen.game");
    page.click("#host");
    page.click("#give-duitang");
    page.click("#give-yixiu");
    page.see(".corrections", "one Yīxiù");
    assert_eq!(totals(&home), [0, 3]);
    page.wait_until("!document.querySelector('#newcomer').checkVisibility()");
}

#[test]
fn a_thirteenth_joins_and_seats_dice_and_customs_change_in_play() {
    let home = quick_home();
    home.play(json!({ "players": guests(12) }), "");
    let page = Browser::open(&home);
    let customs = || json!(home.latest_game())["customs"].take();
    page.click("#host");
    for _ in 0..2 {
        page.fill("#newcomer", "Late");
        page.click("#join");
        page.see(".host-person h3", "Late");
        assert_eq!(customs(), json!(["big-table"]));
        page.click("#host-undo");
        page.see(".host-person h3", "Guest 1");
        assert_eq!((customs(), totals(&home).len()), (json!([]), 12));
    }

    page.click("#host-seat-2");
    page.click("#sitting-out");
    page.see(".players li:nth-child(3)", "away");
    page.click("#host-seat-0");
    page.click("#host-real-dice");
    page.wait_for("#host-real-dice[aria-pressed=true]");
    let real: Vec<_> = home.latest_game().players.iter().map(|player| player.real_dice).collect();
    assert_eq!(real[..2], [true, false]);

    page.click("#host-customs");
    page.click("#custom-void-skips");
    page.click("#save-customs");
    page.wait_until_gone("#save-customs");
    assert_eq!(customs(), json!(["void-skips"]));
    close_dialog(&page);
    page.press("x");
    page.see(".players li:first-child", "skips a turn");
    assert_eq!(page.texts(".skips").len(), 1);
}

#[test]
fn a_last_round_is_called_moved_and_played_out() {
    let home = quick_home();
    home.play(json!({ "players": ["Ana", "Ben"], "ending": "rounds", "laps": 10 }), "412235 112235 112235");
    let page = Browser::open(&home);
    page.see(".turn", "Round 2 of 10");
    page.press("l");
    page.click("#sooner");
    page.see(".turn", "Round 2 of 9");
    page.click("#this-round");
    page.see(".turn [data-last]", "Last round");
    page.click("#stop");
    page.wait_for("#sooner:disabled");
    page.click("#call-off");
    page.see(".turn", "Round 2 of 10");
    page.click("#stop");
    page.click("#one-more-round");
    page.see(".turn", "Round 2 of 3");
    page.wait_until_gone("dialog");
    page.press("0");
    page.see(".turn [data-last]", "Last round");
    page.press("00");
    page.wait_for(".screen.game");
    assert_eq!(home.latest_game().rolls, 6);

    let contest = home.play(json!({ "players": ["Ana", "Ben"], "ending": "title-contest" }), "412235");
    page.go(&format!("table/{}", contest.id));
    page.click("#stop");
    page.click("#decide");
    page.wait_until_gone("dialog");
    page.press("112235");
    page.wait_for(".turn [data-phase=last-lap]");
}

#[test]
fn what_is_left_is_shared_as_previewed_and_one_undo_takes_it_back() {
    let home = quick_home();
    let pool = json!({ "duitang": 1, "sanhong": 0, "sijin": 0, "erju": 2, "yixiu": 4 });
    home.play(json!({ "players": ["Ana", "Ben", "Cai"], "pool": pool }), "412235 112235 112235 412235");
    let page = Browser::open(&home);
    page.click("#stop");
    page.click("#share-out");
    page.wait_for(".share-out");
    assert_eq!(page.texts(".share-out td:last-child"), ["2 + 1 = 3", "0 + 2 = 2", "0 + 2 = 2"]);
    assert_eq!(totals(&home), [2, 0, 0]);
    page.click("#share");
    page.wait_for(".screen.game");
    assert_eq!(totals(&home), [3, 2, 2]);
    page.chord(keys::CONTROL, "z");
    page.see(".pool [data-tier=erju] b", "2");
    assert_eq!(totals(&home), [2, 0, 0]);
}

/// Those of `selector` that are not wholly on screen.
fn out_of_sight(page: &Page, selector: &str) -> Value {
    page.run(&format!(
        "return [...document.querySelectorAll({})].filter((node) => {{
           const {{ left, top, right, bottom, height }} = node.getBoundingClientRect();
           return height < 16 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
         }}).map((node) => node.textContent)",
        json!(selector)
    ))
}

#[test]
fn the_smallest_scoreboard_holds_twenty_and_says_what_each_prize_is() {
    let home = quick_home();
    home.play(json!({ "players": guests(20), "customs": ["big-table"], "rules": "philippines" }), "444426");
    let page = Browser::open_at(&home, (900, 600));
    page.see(".crown", "To beat");
    assert_eq!(page.texts(".players li").len(), 20);
    assert_eq!(out_of_sight(&page, ".players li"), json!([]));
    assert_eq!(page.texts(".crown h2"), ["1st prize the champion"]);
    assert_eq!(page.texts(".pool .tier"), ["2nd prize", "3rd prize", "4th prize", "5th prize", "6th prize"]);
    assert_eq!(page.texts(".pool .meaning")[1..], ["four alike", "three red 4s", "two red 4s", "one red 4"]);
    assert_eq!(page.text_faults(), [""; 0]);
}

#[test]
fn nobody_is_invited_to_beat_an_unbeatable_throw() {
    let home = Home::with_preferences(json!({ "pace": "instant", "language": "zh-Hans" }));
    home.play(json!({ "players": ["甲", "乙"] }), "444444");
    let page = Browser::open(&home);
    page.see(".crown", "等人来抢");
    page.press("444411");
    page.see(".crown", "乙");
    assert_eq!(page.texts(".crown .fine:not(.live-odds)"), ["状元插金花，谁也抢不走"]);
}

#[test]
fn odds_wait_to_be_asked_for_and_say_when_they_are_simulated() {
    let home = quick_home();
    home.play(json!({ "players": ["Ana", "Ben"], "customs": ["six-reds"] }), "");
    let page = Browser::open(&home);
    page.see("#odds-switch", "Show odds");
    assert_eq!(page.texts(".live-odds:not([hidden])"), [""; 0]);
    page.click("#odds-switch");
    page.see(".pool .live-odds", "to go (simulated)");
    page.see(".crown .live-odds", "(simulated)");
    page.reload();
    page.see(".pool .live-odds", "to go");
    page.click("#odds-switch");
    page.wait_until_gone(".live-odds:not([hidden])");
}

#[test]
fn full_screen_sets_the_table_for_a_television_and_the_referee_works_on() {
    let home = quick_home();
    home.play(json!({ "players": guests(20), "customs": ["big-table"], "realDice": true }), "444426 412235");
    let window = Window::open_on(Desktop::start(1920, 1080), home.path(), &[]);
    window.click("#tv");
    window.wait_until("innerHeight === 1080 && document.querySelector('[data-tv]')");
    let needed = ".turn h2, .result strong, .result p, .crown strong, .pool .tier, .pool b";
    let sizes = format!("[...document.querySelectorAll('{needed}')].map((node) => getComputedStyle(node).fontSize)");
    let pixels: Vec<f64> = from_value(window.run(&format!("return {sizes}.map(parseFloat)"))).unwrap();
    assert!(pixels.len() == 14 && pixels.iter().all(|&size| size >= 0.05 * 1080.0), "{pixels:?}");
    assert_eq!(out_of_sight(&window, &format!("{needed}, .players li, .calls .call")), json!([]));

    window.click(".call.nothing");
    window.see(".turn", "Guest 4");
    window.click("#correct-19");
    window.click("#give-erju");
    window.see(".players li:last-child .total", "1");
    close_dialog(&window);

    window.click("#settings");
    window.click_text("large type");
    window.wait_until("!document.querySelector('[data-tv]') && innerHeight === 1080");
    close_dialog(&window);
    window.press("f");
    window.wait_for("[data-tv]");
    window.press(keys::ESCAPE);
    window.wait_until("!document.querySelector('[data-tv]') && innerHeight < 1080");
}
