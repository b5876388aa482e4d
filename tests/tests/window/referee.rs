//! Real dice: the pad, noting only winners, and the choice of dice.

use bobing_tests::{Browser, Home, Page, Window, keys};
use serde_json::{Value, json};

/// Its virtual dice make a game of 220 throws, the average.
const SEED: u64 = 73;
const THROWS: usize = 220;

fn real_table(players: &[impl AsRef<str>], customs: &[&str], pace: &str) -> Home {
    let home = Home::with_preferences(json!({ "pace": pace }));
    let players: Vec<&str> = players.iter().map(AsRef::as_ref).collect();
    home.play(json!({ "players": players, "customs": customs, "realDice": true }), "");
    home
}

fn log(home: &Home) -> Vec<Value> {
    json!(home.app().game_log(&home.latest_game().id).unwrap()).as_array().unwrap().clone()
}

/// Each stored throw as `seat:what`.
fn noted(home: &Home) -> Vec<String> {
    let what = |throw: &Value| throw["called"].as_str().or(throw["kind"].as_str()).unwrap().to_owned();
    let throws = log(home).into_iter().filter(|entry| entry["entry"] == "throw");
    throws.map(|throw| format!("{}:{}", throw["seat"], what(&throw))).collect()
}

fn keys_for(throw: &Value) -> String {
    match throw["tier"].as_str() {
        None => "0".into(),
        Some("yixiu") => "q".into(),
        Some("erju") => "w".into(),
        Some("sanhong") => "e".into(),
        Some("sijin") => "r".into(),
        Some("duitang") => "t".into(),
        Some(_) => format!("z{}", throw["dice"].to_string().replace(['[', ',', ']'], "")),
    }
}

fn every_throw(throws: &[Value], _: usize) -> String {
    throws.iter().map(keys_for).collect()
}

/// The seat's number and the prize. N closes a round where a whole one would otherwise go unseen.
fn only_winners(throws: &[Value], seats: usize) -> String {
    let (mut presses, mut next) = (String::from("p"), 0);
    let is_win = |throw: &Value| throw["award"] == "prize" || throw["tier"] == "zhuangyuan";
    for (index, throw) in throws.iter().enumerate().filter(|(_, throw)| is_win(throw)) {
        while index - next >= seats {
            presses.push('n');
            next = (next / seats + 1) * seats;
        }
        // With two-digit seats it pays to leave out the person whose turn it is anyway.
        if seats < 10 || index > next {
            presses += &(index % seats + 1).to_string();
        }
        presses += &keys_for(throw);
        next = index + 1;
    }
    presses
}

/// Referees the seeded game as if its dice fell in a real bowl, with no pause between keys.
fn referee(seats: usize, presses_for: fn(&[Value], usize) -> String, most: usize) {
    let players: Vec<String> = (1..=seats).map(|number| format!("Guest {number}")).collect();
    let customs: &[&str] = if seats > 12 { &["big-table"] } else { &[] };
    let bowl = Home::default();
    let thrown = bowl.play_seeded(json!({ "players": players, "customs": customs }), SEED);
    let throws = log(&bowl);
    assert_eq!(throws.len(), THROWS);

    let home = real_table(&players, customs, "ceremonial");
    let window = Window::open(&home);
    window.wait_for(".calls");
    window.run("window.presses = 0; addEventListener('keydown', () => window.presses++)");
    window.press(&presses_for(&throws, seats));
    window.wait_for(".settlement");

    let presses = window.run("return window.presses").as_u64().unwrap() as usize;
    println!("{seats} seats, {THROWS} throws: {presses} presses");
    assert!(presses <= most, "{presses} presses");
    let result = |game: Value| {
        let prizes: Vec<Value> = game["players"].as_array().unwrap().iter().map(|own| own["prizes"].clone()).collect();
        json!([game["rolls"], game["zhuangyuan"]["seat"], game["zhuangyuan"]["dice"], prizes])
    };
    assert_eq!(result(json!(home.latest_game())), result(json!(thrown)));
}

#[test]
fn a_game_of_220_throws_takes_at_most_260_presses() {
    referee(8, every_throw, 260);
}

#[test]
fn noting_only_winners_takes_at_most_170() {
    referee(8, only_winners, 170);
}

#[test]
fn winners_are_picked_by_two_digits_at_a_table_of_twenty() {
    referee(20, only_winners, 170);
}

#[test]
fn nothing_throws_virtual_dice_at_a_real_bowl() {
    let home = real_table(&["Ana", "Ben"], &[], "instant");
    let window = Window::open(&home);
    window.see(".result", "press what they won");
    window.watch_timers();
    window.press(" ");
    window.see(".notice", "Ana throws real dice");
    window.click(".bowl");
    window.press(&format!("{}a", keys::ENTER));
    window.see(".notice", "only for those with virtual dice");
    window.fire_timers();
    // A prize key among half the faces is a slip.
    window.press("41q");
    window.see(".notice", "six dice, not 2");
    window.press("2235w");
    window.see(".result", "Ben wins one Èrjǔ");
    assert_eq!(noted(&home), ["0:real", "1:erju"]);
}

#[test]
fn dice_change_in_play_for_one_seat_or_the_table() {
    let home = real_table(&["Ana", "Ben"], &[], "instant");
    let window = Window::open(&home);
    window.click("#dice");
    window.click_text("Ben");
    window.see("#dice", "Both kinds");
    window.press(keys::ESCAPE);
    window.wait_until_gone("dialog");
    window.press("qw");
    window.see(".notice", "Ben throws first");
    window.click("#throw");
    window.wait_for(".calls");
    assert_eq!(noted(&home), ["0:yixiu", "1:virtual"]);

    window.invoke("set_dice", json!({ "gameId": home.latest_game().id, "real": false })).unwrap();
    window.see("#dice", "Virtual dice");
    window.click("#throw");
    window.see(".turn", "3 throws");
    assert_eq!(noted(&home)[2], "0:virtual");
}

fn count_cakes(page: &Page) {
    page.run(
        "window.cakes = 0;
         const added = (changes) => changes.flatMap(({ addedNodes }) => [...addedNodes]);
         new MutationObserver((changes) => (cakes += added(changes).filter((node) => node.matches?.('.flying-cake')).length))
           .observe(document.body, { childList: true })",
    );
}

#[test]
fn a_winner_is_noted_by_tap_and_one_undo_says_what_it_took_back() {
    let home = real_table(&["Ana", "Ben", "Cai"], &["carry"], "quick");
    let page = Browser::open(&home);
    page.see(".result", "Tonight’s customs");
    count_cakes(&page);
    page.click("#winners-only");
    page.click("#winner-2");
    page.double_click("[data-call='sijin+yixiu']", 0);
    page.see(".result .aside", "Cai also wins Yīxiù");
    page.see(".log .aside", "Cai also wins Yīxiù");
    page.wait_until("cakes === 2");
    assert_eq!(page.texts("[data-call=yixiu] .left, [data-call=sijin] .left"), ["31", "7"]);
    page.click("#close-round");
    page.see(".turn", "6 throws");
    assert_eq!(noted(&home), ["0:blank", "1:blank", "2:sijin+yixiu", "0:blank", "1:blank", "2:blank"]);

    page.click("#undo");
    page.see(".turn", "3 throws");
    page.reload();
    page.see(".notice", "Tonight’s customs");
    page.wait_for("#winners-only[aria-pressed=true]");
    page.click("#undo");
    page.see(".notice", "Undone: Cai, Sìjìn with Yīxiù, and the 2 empty throws before it");
    assert_eq!(home.latest_game().rolls, 0);

    // The prize after a seat that does not exist goes to nobody.
    page.press("7q");
    page.see(".notice", "no seat 7");
    page.press("2z444412");
    page.see(".crown", "Ben");
    assert_eq!(noted(&home), ["0:blank", "1:real"]);
}

#[test]
fn a_lost_title_and_a_skipped_turn_are_announced() {
    let home = real_table(&["Ana", "Ben"], &["latest-title", "void-skips"], "quick");
    let page = Browser::open(&home);
    for (presses, news) in [
        ("444466444433444455", "now with this lower throw"),
        ("0444412", "so Ben is Zhuàngyuán"),
        ("x", "Ben also misses the next turn"),
        ("0", "Ben misses this turn"),
    ] {
        page.wait_for(".calls");
        page.press(presses);
        page.see(".result", news);
        page.see(".log li:first-child", news);
    }
    page.see(".turn", "Ana’s turn");
}

#[test]
fn an_unbeatable_title_invites_no_challenge() {
    let home = Home::default();
    home.play(json!({ "players": ["Ana", "Ben"], "ending": "extra-lap", "pool": { "yixiu": 1, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 } }), "444411 412235");
    Browser::open(&home).see(".turn", "Nothing beats the champion");
}
