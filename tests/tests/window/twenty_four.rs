use bobing_app::{card_games::CardGame, twenty_four::TwentyFour};
use bobing_tests::{Home, Page, Phone, Window, eventually, keys};
use bobing_twenty_four::{Hand, solve};
use serde_json::{Value, from_value, json};

const LONGER_THAN_ANY_TEST: u16 = 3600;

fn deal(home: &Home, new: Value) -> String {
    home.app().new_twenty_four(&from_value(new).unwrap()).unwrap().game.id
}

fn round(home: &Home) -> TwentyFour {
    let app = home.app();
    app.twenty_four(&app.card_games(&Default::default()).unwrap()[0].id).unwrap()
}

fn held(page: &Page) -> Vec<u8> {
    page.texts(".points-hand:not([hidden]) .points-cards b").iter().map(|card| card.parse().unwrap()).collect()
}

/// Types the best answer for the cards on the page, or else swaps a card or passes.
fn take_turn(home: &Home, page: &Page) {
    page.wait_for("#play");
    let before = round(home);
    match Hand::new(&held(page)).ok().and_then(|hand| solve(&hand, false)) {
        Some(best) => {
            page.fill("#expression", &best.expression.replace('×', "*").replace('÷', "/"));
            page.press(keys::ENTER);
        }
        None if before.last_round => page.click("#pass"),
        None => {
            page.click("#draw");
            page.click("#card-5");
        }
    }
    eventually(|| (round(home).turns.len() > before.turns.len()).then_some(()).ok_or("the turn goes on".into()));
}

#[test]
fn two_people_and_the_computer_play_to_the_result_with_hands_covered() {
    let home = Home::with_preferences(json!({ "pace": "instant" }));
    let window = Window::open(&home);
    window.go("twenty-four");
    window.fill(".seats input", "Ana");
    window.click("#add-seat");
    window.fill(".seats li:nth-child(2) input", "Ben");
    window.click("#timer [value='0']");
    window.click("#computers [value='3']");
    window.click("#start");
    window.see(".field-error", "not 5");
    window.click("#computers [value='1']");
    window.click("#start");

    loop {
        window.wait_for("#next, #again");
        if round(&home).turn.is_none() {
            break;
        }
        window.see("#next", "Show");
        assert!(held(&window).is_empty() && window.texts(".points-remark") == [""]);
        window.click("#next");
        take_turn(&home, &window);
        window.wait_until_gone(".points-cards b");
        window.see(".points-remark", "last hand");
        if round(&home).turn.is_some() && window.texts("#again").is_empty() {
            window.press(keys::ENTER);
        }
        window.wait_until("!document.querySelector('#next')?.textContent.includes('Next player')");
    }
    let over = round(&home);
    let scores: Vec<String> = over.game.players.iter().map(|player| player.score.to_string()).collect();
    assert!(!over.open_tries);
    window.wait_for("#again");
    assert_eq!(window.texts(".points-seat > b"), scores);
    window.see(".prompt", if over.winners.len() == 1 { "wins!" } else { "A tie" });
    window.click_text("Yearbook");
    window.see(".game-row", "24 points");
}

#[test]
fn tapping_builds_an_expression_and_wrong_steps_get_their_reason() {
    let home = Home::default();
    deal(&home, json!({ "players": ["Ana"], "seed": 1, "seconds": 0 }));
    let window = Window::open(&home);
    window.click("[data-sign='×']");
    window.see(".points-remark", "A number must come before “×”");
    let cards = held(&window);
    window.click("#card-0");
    window.click("#card-1");
    window.see(".points-remark", "An operator must come next");
    window.click("[data-sign='+']");
    window.click("#card-1");
    window.see(".expression", &format!("{}+{} = {}", cards[0], cards[1], cards[0] + cards[1]));
    window.wait_until("expression.value.length > 2 && !expression.value.endsWith('+')");
    window.click("#play");
    window.see(".points-remark", "not 24");
    window.click("#card-1");
    window.wait_for("#card-1[aria-pressed=false]");
    for ending in ["=", "=2", "=24"] {
        window.fill("#expression", "^");
        window.see(".points-remark", "has no place");
        window.fill("#expression", &format!("{}-{}{ending}", cards[0], cards[1]));
        window.wait_until_gone(".misfit");
    }
    window.fill("#expression", "13");
    window.see(".points-remark", "You hold no unused 13");
    window.fill("#expression", &"(".repeat(201));
    window.see(".points-remark", "at most 200");
    assert_eq!((round(&home).game.revision, held(&window)), (0, cards.clone()));

    let best = solve(&Hand::new(&cards).unwrap(), false).unwrap();
    window.click("#hint");
    window.wait_for(".hinted");
    window.click("#hint");
    window.see(".points-remark", &best.expression);
    take_turn(&home, &window);
    window.see(".part.sum", &format!("{} points", best.score));

    window.click("#draw");
    window.wait_for("#card-5");
    let six = held(&window);
    drop(window);
    let window = Window::open(&home);
    window.see(".points-remark", "Choose the card to discard");
    assert_eq!(held(&window), six);
}

#[test]
fn the_timer_forces_the_draw() {
    let home = Home::default();
    deal(&home, json!({ "players": ["Ana"], "seconds": 1 }));
    let window = Window::open(&home);
    window.see(".card-log", "swapped a card");
    assert!(round(&home).deck_size < 35);
}

#[test]
fn the_timer_waits_behind_a_dialog() {
    let home = Home::default();
    let id = deal(&home, json!({ "players": ["Ana"], "seconds": LONGER_THAN_ANY_TEST }));
    let window = Window::open(&home);
    let is_running = || !window.invoke("twenty_four", json!({ "gameId": id })).unwrap()["msLeft"].is_null();
    window.wait_for(".countdown.running");
    window.click("#phones");
    window.wait_until_gone(".countdown.running");
    assert!(!is_running());
    window.press(keys::ESCAPE);
    window.wait_for(".countdown.running");
    assert!(is_running());
}

#[test]
fn two_phones_play_to_the_result_each_seeing_one_hand() {
    let home = Home::default().with_own_port();
    deal(&home, json!({ "players": ["Ana", "阿嬷"], "seed": 2, "seconds": LONGER_THAN_ANY_TEST }));
    let window = Window::open(&home);
    let hands: Vec<_> = round(&home).seats.into_iter().map(|seat| seat.hand.unwrap()).collect();
    let url = window.invite_phones();
    let phones = [(0, "zh-CN"), (1, "en")].map(|(seat, language)| {
        let phone = Phone::open(&url, language);
        assert!(held(&phone).is_empty());
        phone.click(&format!("#sit-{seat}"));
        phone.wait_for("#card-4");
        assert_eq!(held(&phone), hands[seat]);
        phone
    });
    window.press(keys::ESCAPE);

    ["#card-0", "[data-sign='×']", "#card-1"].iter().for_each(|tap| phones[0].click(tap));
    let built = format!("{}×{} = {}", hands[0][0], hands[0][1], hands[0][0] * hands[0][1]);
    window.see(".expression", &built);
    phones[1].see(".expression", &built);
    phones[0].wait_for(".countdown.running");
    phones[0].inspect("twenty-four-building");
    assert!(held(&window).is_empty() && window.texts("#next").is_empty());

    while let Some(turn) = round(&home).turn {
        take_turn(&home, &phones[turn]);
        phones[turn].wait_until_gone("#play");
    }
    window.wait_for("#again");
    phones[1].wait_for(".draft .hat");
    phones[1].inspect("twenty-four-over");
    assert_eq!(phones[1].texts(".points-seat > b"), window.texts(".points-seat > b"));
}

#[test]
fn default_names_and_open_tries_carry_over_to_the_next_game() {
    let home = Home::default();
    let id = deal(&home, json!({ "players": ["", "Ben", "Cai", "Dee"], "seed": 1, "seconds": 0, "openTries": false }));
    assert!(!round(&home).game.players[0].unnamed, "this seed leaves the first player in the first seat");
    let app = home.app();
    while let game @ CardGame { finished: false, .. } = app.twenty_four(&id).unwrap().game {
        app.twenty_four_act(&game.at(), &from_value(json!({ "action": "time-out" })).unwrap()).unwrap();
    }
    let window = Window::open(&home);
    window.go(&format!("twenty-four/{id}"));
    window.see(".points-seats", "Player 1");
    window.click("#again");
    window.wait_for("#next");
    window.see(".points-seats", "Player 1");
    assert!(!round(&home).open_tries);
}

#[test]
fn a_small_phones_controls_stay_still_and_in_view_and_it_says_what_it_waits_for() {
    let home = Home::default().with_own_port();
    let names =
        ["Bartholomew Montgomery Senior", "Bartholomew Montgomery Junior", "厦门大学附属第一医院心内科王医生", ""];
    let id = deal(&home, json!({ "players": names, "seed": 2, "seconds": LONGER_THAN_ANY_TEST, "openTries": false }));
    let window = Window::open(&home);
    let url = window.invite_phones();
    window.press(keys::ESCAPE);
    for (seat, language, private) in [(0, "en", "Private tries"), (1, "zh-CN", "各算各的"), (2, "zh-TW", "各算各的")]
    {
        let phone = Phone::open_small(&url, language);
        phone.click(&format!("#sit-{seat}"));
        phone.wait_for(&format!(".points-seat:nth-child({}) .tag.own", seat + 1));
        phone.see(".tries", private);
        let controls = ".points-hand .button, #expression";
        let before = phone.places_in_view(controls);
        ["#card-0", "[data-sign='×']", "#card-1", "#hint"].iter().for_each(|tap| phone.click(tap));
        phone.wait_for(".points-remark:not(:empty)");
        phone.wait_for(".expression");
        assert_eq!(phone.places_in_view(controls), before);
        phone.inspect(&format!("twenty-four-small-{language}"));
        if seat == 0 {
            window.go("shelf");
            phone.see(".waiting-for-host", "The clock waits for the host’s screen");
            window.go(&format!("twenty-four/{id}"));
            phone.wait_for(".waiting-for-host:empty");
        }
        take_turn(&home, &phone);
        phone.wait_until_gone("#play");
        phone.wait_for(".waiting-for-host:not(:empty)");
    }
}

#[test]
fn a_hand_and_its_moves_fit_the_smallest_window() {
    let home = Home::default();
    deal(&home, json!({ "players": ["Bartholomew Montgomery Senior"], "seed": 1, "seconds": LONGER_THAN_ANY_TEST }));
    let window = Window::open(&home);
    window.resize(800, 500);
    take_turn(&home, &window);
    window.wait_for(".part.sum");
    window.wait_until_still();
    window.wait_until("document.getElementById('play').getBoundingClientRect().bottom <= 500");
    assert_eq!(window.text_faults(), [""; 0]);
}
