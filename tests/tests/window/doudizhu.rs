use bobing_tests::{Home, Page, Phone, Window, eventually, keys};
use serde_json::{Value, from_value, json};

const LONG_NAMES: [&str; 3] = [
    "Bartholomew Montgomery-Smythe Senior",
    "Bartholomew Montgomery-Smythe Junior",
    "厦门大学附属第一医院心内科王医生",
];

fn long_named_sheet(home: &Home) -> String {
    home.app().new_doudizhu(&from_value(json!({ "players": LONG_NAMES })).unwrap()).unwrap().game.id
}

fn act(window: &Window, id: &str, actions: Value) {
    for mut action in from_value::<Vec<Value>>(actions).unwrap() {
        action["revision"] = window.invoke("doudizhu", json!({ "gameId": id })).unwrap()["game"]["revision"].take();
        action["gameId"] = json!(id);
        window.invoke("doudizhu_act", action).unwrap();
    }
}

fn start(window: &Window, customs: impl FnOnce()) {
    window.go("doudizhu");
    for (seat, name) in (1..).zip(["Ana", "Ben", "Cai"]) {
        window.fill(&format!(".seats li:nth-child({seat}) input"), name);
    }
    customs();
    window.click("#start");
    at_stage(window, "Ready");
}

fn at_stage(window: &Page, stage: &str) {
    window.see(".stage-bar [aria-current]", stage);
}

/// Presses keys, and waits for the hand's log to grow.
fn call(window: &Window, typed: &str) {
    let before = window.texts(".card-log li").len();
    window.press(typed);
    window.wait_until(&format!("document.querySelectorAll('.card-log li').length === {}", before + 1));
}

#[test]
fn a_hand_is_followed_play_by_play_to_a_spring_through_a_restart() {
    let home = Home::default();
    let window = Window::open(&home);
    start(&window, || ());
    window.press(keys::ENTER);
    window.see("#bid-2", "Plays for ±12");
    ["2", " ", " "].iter().for_each(|typed| call(&window, typed));
    at_stage(&window, "Robbing");
    window.see(".notice", "Cai passed");
    call(&window, " ");
    window.see("#pass", "Ana is the landlord");
    call(&window, " ");
    at_stage(&window, "Playing");
    window.wait_until_gone("#pass");

    window.press("34567890jq");
    window.see(".verdict", "Run 3–Q");
    call(&window, keys::ENTER);
    window.press("kk");
    window.see(".verdict", "do not beat");
    window.press(keys::ESCAPE);
    // All at once, so that each comes while the last is still being read. The 3 is also the key of a bid.
    window.run(
        "for (const key of '3333') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))",
    );
    window.see(".verdict", "Not enough of 3 are unseen: only 3");
    window.press(keys::ENTER);
    window.see(".notice", "Not enough of 3");
    call(&window, " ");
    window.chord(keys::CONTROL, "z");
    window.see(".prompt", "Ben to beat: Run 3–Q");

    drop(window);
    let window = Window::open(&home);
    window.see(".prompt", "Ben to beat: Run 3–Q");
    assert_eq!(window.texts(".cards-left"), ["10 cards left", "17 cards left", "17 cards left"]);
    for play in ["kkkk", "aaa3", "sb"] {
        (0..2).for_each(|_| call(&window, " "));
        call(&window, &format!("{play}{}", keys::ENTER));
    }
    at_stage(&window, "Hand ended");
    assert_eq!(
        window.texts(".stakes > *"),
        ["Base 3", "Bid 2 ×2", "1 bomb ×2", "Rocket ×2", "Spring with the rocket ×2", "Multiplier ×16"]
    );

    window.with_clock_stopped(|| {
        window.press(keys::ENTER);
        at_stage(&window, "Settling");
        window.press(keys::ESCAPE);
        at_stage(&window, "Hand ended");
    });
    assert_eq!(window.texts(".felt-total"), ["0", "0", "0"]);
    window.click("#settle");
    at_stage(&window, "Ready");
    assert_eq!(window.texts(".felt-total"), ["+96", "−48", "−48"]);
    window.go("yearbook");
    window.see(".game-row", "Ana +96 · Ben −48 · Cai −48");
}

#[test]
fn quick_hands_add_up_to_payments_and_the_timer_passes_for_the_silent() {
    let home = Home::default();
    let window = Window::open(&home);
    start(&window, || window.fill("#base", "1"));
    window.click("#quick");
    for choice in ["landlord][value='1'", "bid][value='3'", "winner][value='1'", "plays1][value='0'"] {
        window.click(&format!("[name={choice}]"));
    }
    window.press(keys::ENTER);
    window.see(".field-error", "The landlord leads");
    window.click("[name=plays1][value='1']");
    window.press(keys::ENTER);
    window.see(".stakes", "Anti-spring ×2");
    window.click("#restart");
    window.see("dialog", "Earlier hands and the totals stay");
    window.click_text("Cancel");
    window.click("#settle");
    at_stage(&window, "Ready");

    let sheet = home.app().card_games(&Default::default()).unwrap().remove(0);
    let hurry = json!({ "gameId": sheet.id, "revision": sheet.revision, "action": "configure", "settings": { "bidSeconds": 1 } });
    window.invoke("doudizhu_act", hurry).unwrap();
    // The sheet is read afresh, so that the deal does not race the news of that change.
    window.go(&format!("doudizhu/{}", sheet.id));
    window.click("#deal-0");
    window.see(".prompt", "Nobody bid");

    window.click("#open-history");
    window.wait_for(".chart");
    assert_eq!(window.texts(".payments li"), ["Ben pays Ana 6", "Ben pays Cai 6"]);
    window.see(".doudizhu-history", "Ben−120% · 0 of 1–");
    window.click("#print");
    window.see("dialog .paper", "Void: nobody bid");
    window.press(keys::ESCAPE);
    window.click("#clear-history");
    window.see("dialog", "Every hand on this sheet goes (2)");
    window.click("dialog .primary");
    window.see(".doudizhu-history", "No hand");
    window.click("#undo");
    at_stage(&window, "History");
    window.see(".payments", "Ben pays Ana 6");
}

#[test]
fn three_phones_enter_a_wild_hand_and_the_host_carries_on_for_one_that_drops() {
    let home = Home::default().with_own_port();
    let window = Window::open(&home);
    start(&window, || window.click_text("Wild cards"));
    let url = window.invite_phones();
    window.press(keys::ESCAPE);
    let [ana, ben, cai] = [(0, "en"), (1, "zh-CN"), (2, "en")].map(|(seat, language)| {
        let phone = Phone::open(&url, language);
        phone.click(&format!("#sit-{seat}"));
        phone.wait_for(".seating[hidden]");
        phone
    });
    window.click("#deal-0");
    ana.click("#bid-1");
    ben.wait_for("#bid-3");
    ben.inspect("doudizhu-bidding");
    assert!(cai.texts(".offer").is_empty());
    ben.click("#pass");
    cai.click("#pass");
    ben.click("#rob");
    cai.click("#double-2");
    ben.see(".felt-notes", "加倍");
    ben.click("#rank-15:enabled");
    ben.wait_for("#play");
    [4, 5, 6, 7, 15].iter().for_each(|rank| ben.click(&format!("#rank-{rank}")));
    ben.see(".verdict", "顺子 3–7");
    ben.inspect("doudizhu-playing");
    ben.click_text("顺子 4–8");
    cai.see(".prompt", "Cai to beat: Run 4–8");

    drop(cai);
    window.see(".prompt", "Cai to beat");
    window.click("#pass");
    ana.see(".prompt", "Ana to beat");
    assert_eq!(
        ana.texts(".stakes > *"),
        ["Base 3 → 5 with wild cards", "Bid 1 ×1", "1 rob ×2", "Cai doubled", "Wild: 2", "Multiplier ×2"]
    );
}

#[test]
fn quick_entry_takes_a_void_hand_and_a_hand_left_while_it_settles_is_booked() {
    let home = Home::default();
    let id = long_named_sheet(&home);
    let window = Window::open(&home);
    window.go(&format!("doudizhu/{id}"));
    window.click("#quick");
    window.click("#void");
    window.see(".prompt", "Nobody bid");

    window.click("#quick");
    window.wait_for("[name=landlord][value='1']:checked:focus");
    assert_eq!(window.texts("[name=landlord] + span")[..2], ["Bartholo…Senior", "Bartholo…Junior"]);
    window.press(keys::ENTER);
    at_stage(&window, "Hand ended");
    window.with_clock_stopped(|| {
        window.click("#settle");
        at_stage(&window, "Settling");
        window.go("shelf");
        eventually(|| (home.app().doudizhu(&id).unwrap().hands_played == 2).then_some(()).ok_or("not booked".into()));
    });

    window.go(&format!("doudizhu/{id}"));
    window.click("#open-history");
    window.see(".payments", &format!("{} pays {} 3", LONG_NAMES[0], LONG_NAMES[1]));
}

#[test]
fn the_set_up_form_starts_from_the_rules_own_defaults() {
    let home = Home::default();
    let window = Window::open(&home);
    start(&window, || ());
    let app = home.app();
    let sheet = app.doudizhu(&app.card_games(&Default::default()).unwrap()[0].id).unwrap();
    assert_eq!(sheet.settings, Default::default());
}

#[test]
fn a_small_phone_keeps_every_rank_in_view_and_notes_a_play_outside_competition_rules() {
    let home = Home::default().with_own_port();
    let id = long_named_sheet(&home);
    let window = Window::open(&home);
    window.go(&format!("doudizhu/{id}"));
    let url = window.invite_phones();
    window.press(keys::ESCAPE);
    let opening = json!([
        { "action": "deal", "first": 0 },
        { "action": "bid", "seat": 0, "points": 3 },
        { "action": "rob", "seat": 1 },
    ]);
    act(&window, &id, opening);
    for (seat, language, rank) in [(1, "en", 3), (2, "zh-CN", 6), (0, "zh-TW", 9)] {
        let phone = Phone::open_small(&url, language);
        phone.click(&format!("#sit-{seat}"));
        phone.wait_for(&format!(".felt-seat:nth-child({}) .tag.own", seat + 1));
        let controls = ".rank-picker button, .offer";
        let before = phone.places_in_view(controls);
        assert_eq!(before.len(), 15 + 2);
        for card in [0, 0, 0, 0, 1, 1, 1, 2, 2, 2] {
            phone.click(&format!("#rank-{}", rank + card));
        }
        phone.wait_for(".verdict .casual");
        assert_eq!(phone.places_in_view(controls), before);
        phone.inspect(&format!("doudizhu-small-{language}"));
        phone.click("#play");
        phone.wait_until_gone("#play");
    }
    window.see(".card-log .casual", "Not allowed in competitions");
}

#[test]
fn every_offer_is_in_view_in_the_smallest_window() {
    let home = Home::default();
    let id = long_named_sheet(&home);
    let window = Window::open(&home);
    window.resize(800, 500);
    let to_the_first_play = json!([
        { "action": "deal", "first": 0 },
        { "action": "bid", "seat": 0, "points": 3 },
        { "action": "rob", "seat": 1 },
    ]);
    for (actions, main) in [(json!([]), "#quick"), (to_the_first_play, "#play")] {
        act(&window, &id, actions);
        window.go(&format!("doudizhu/{id}"));
        window.wait_for(main);
        window.wait_until(
            "[...document.querySelectorAll('.offer')].every((own) => own.getBoundingClientRect().bottom <= 500)",
        );
        assert_eq!(window.text_faults(), [""; 0]);
    }
}
