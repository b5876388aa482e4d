use bobing_tests::{Browser, Home, Page, Window, keys};
use serde_json::json;

const NAMES: &str = ".seats input";

#[test]
fn seats_are_named_reordered_and_shuffled() {
    let home = Home::default();
    let window = Window::open(&home);
    assert_eq!(window.texts(NAMES), [""; 6]);
    window.press(&["ana", "ben", "ana", "dee"].join(keys::ENTER));
    window.see(".seats-warning", "Two players are called ana");
    window.chord(keys::ALT, keys::UP);
    window.click(".seats li:first-child button:nth-of-type(2)");
    let order = ["ben", "ana", "dee", "ana", "", ""];
    assert_eq!(window.texts(NAMES), order);

    for _ in 0..6 {
        window.click("#add-seat");
    }
    window.fill("#title", "中秋家宴");
    window.click("#start");
    window.see(".top-bar", "中秋家宴");
    assert_eq!(window.texts(".players .name")[..5], ["ben", "ana (seat 2)", "dee", "ana (seat 4)", "Player 5"]);
    let first = home.latest_game();

    window.click_text("Home");
    window.click("#again");
    let before = window.texts(NAMES);
    assert_eq!(before[..6], order);
    while window.texts(NAMES) == before {
        window.click("#shuffle");
    }
    window.click("#start");
    window.wait_for(".table");
    let people = |game: &bobing_app::play::Game| {
        let mut ids: Vec<_> = game.players.iter().map(|player| player.person_id.clone()).collect();
        ids.sort();
        ids
    };
    let second = home.latest_game();
    assert_ne!(second.id, first.id);
    assert_eq!(people(&second), people(&first));
}

#[test]
fn enter_that_confirms_chinese_input_does_not_start_the_game() {
    let home = Home::default();
    let window = Window::open(&home);
    let enter = |extra: &str| {
        window.run(&format!(
            "document.querySelector('.seats li:last-child input')
               .dispatchEvent(new KeyboardEvent('keydown', {{ key: 'Enter', bubbles: true, {extra} }}));
             return document.querySelector('#start').matches('[data-running]')"
        ))
    };
    assert_eq!([enter("keyCode: 229"), enter("isComposing: true")], [json!(false), json!(false)]);
    assert_eq!(enter(""), json!(true));
    window.wait_for(".table");
}

#[test]
fn the_first_screen_gets_its_sky() {
    let home = Home::default();
    Window::open(&home).wait_until("getComputedStyle(document.body).backgroundImage.includes('stars')");
}

fn paste(page: &Page, seat: usize, text: &str) {
    page.wait_until_ready();
    page.run(&format!(
        "const clipboardData = new DataTransfer();
         clipboardData.setData('text/plain', {});
         document.querySelectorAll('{NAMES}')[{seat}]
           .dispatchEvent(new ClipboardEvent('paste', {{ clipboardData, bubbles: true, cancelable: true }}))",
        json!(text)
    ));
}

fn guests(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("Guest {number}")).collect()
}

#[test]
fn a_pasted_list_joins_the_typed_names_and_drops_nobody_unseen() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.fill(NAMES, "Ana");
    paste(&page, 1, "阿公、阿嬷, Ana");
    page.see(".seats-news", "Seated 2 people. 1 had a seat already.");
    assert_eq!(page.texts(NAMES), ["Ana", "阿公", "阿嬷"]);

    paste(&page, 2, "Friday at ours!\n1. 阿公\n2. Ben");
    page.see(".left-out", "Friday at ours!");
    page.click("#seat-pasted");
    assert_eq!(page.texts(NAMES), ["Ana", "阿公", "阿嬷", "Ben"]);

    page.click("#paste-list");
    page.fill("#pasted", &guests(17).join(", "));
    page.see(".paste", "That makes 21 people, and the table seats 20");
    page.click("#seat-pasted");
    assert_eq!(page.texts(NAMES).len(), 4);
    page.fill("#pasted", &guests(16).join(", "));
    page.click("#seat-pasted");
    page.wait_for("#add-seat:disabled");
    assert_eq!(page.texts(NAMES)[4..], guests(16));
    assert_eq!(page.text_faults(), [""; 0]);
    page.wait_until("(list => list.scrollHeight <= list.clientHeight)(document.querySelector('.seats'))");
}

#[test]
fn a_thirteenth_seat_turns_on_the_big_table_for_that_game_only() {
    let home = Home::default();
    let window = Window::open(&home);
    for _ in 6..12 {
        window.click("#add-seat");
    }
    assert_eq!([window.texts(".big-table-note"), window.texts("#terms")], [[""], ["Rules and prizes"]]);
    window.click("#add-seat");
    window.see(".big-table-note", "13 people, so “Big table” is on");
    window.click("#terms");
    window.wait_for("#custom-big-table:checked:disabled");
    window.click("#custom-carry");
    window.click("#save-terms");
    window.click("#start");
    window.wait_for(".table");
    let game = home.latest_game();
    assert_eq!((game.players.len(), game.customs), (13, vec!["carry", "big-table"]));
    window.go("setup");
    assert_eq!(window.texts("#terms"), ["Rules and prizes Spare 4s count too"]);
}

#[test]
fn the_dice_customs_and_rounds_are_played_printed_and_remembered() {
    let home = Home::default();
    let window = Window::open(&home);
    window.click("#terms");
    assert_eq!([window.texts(".custom").len(), window.texts(".custom :checked").len()], [6, 0]);
    window.click("[value=rounds]");
    window.see(".prizes-left", "About 22 of the 62 prizes will be left");
    window.fill("#rounds", "");
    window.click("#save-terms");
    window.wait_for("#rounds[aria-invalid]");
    window.fill("#rounds", "7");
    window.fill("[data-tier=yixiu]", "21");
    window.click("#custom-six-reds");
    window.click("#save-terms");
    window.see(".outlook", "of the 51 prizes will be left");
    window.click("[value=real]");

    window.click("#how-to-play");
    window.click("#print-rules");
    for text in ["after round 7", "21 prizes", "Six reds take all"] {
        window.see(".rules-card", text);
        window.see(".preview", text);
    }
    drop(window);

    let window = Window::open(&home);
    window.click("#start");
    window.wait_for(".table");
    let game = home.latest_game();
    assert_eq!((game.real_dice, game.last_round, game.customs), (true, Some(7), vec!["six-reds"]));
}

#[test]
fn drawing_who_starts_keeps_everyones_neighbours() {
    let home = Home::default();
    let page = Browser::open(&home);
    paste(&page, 0, "Ana, Ben, Cara, Dee");
    page.see(".seats-news", "Seated 4");
    let mut starters = std::collections::BTreeSet::new();
    while starters.len() < 4 {
        page.click("#draw-starter");
        let order = page.texts(NAMES);
        assert!("Ana Ben Cara Dee Ana Ben Cara".contains(&order.join(" ")), "{order:?}");
        page.see(".seats-news", &format!("{} starts!", order[0]));
        starters.insert(order[0].clone());
    }
}

#[test]
fn the_same_people_again_are_those_who_were_still_throwing() {
    let home = Home::default();
    let page = Browser::open(&home);
    let mut game = page.invoke("new_game", json!({ "players": guests(12) })).unwrap();
    for mut action in [
        json!({ "action": "presence", "seat": 0, "presence": "sitting-out" }),
        json!({ "action": "join", "name": "Late" }),
        json!({ "action": "presence", "seat": 1, "presence": "left" }),
        json!({ "action": "join", "name": "Later" }),
    ] {
        (action["gameId"], action["revision"]) = (game["id"].clone(), game["revision"].clone());
        game = page.invoke("host_action", action).unwrap();
    }
    page.go("odds");
    page.go("setup");
    page.see("#again", "Guest 3");
    page.fill(NAMES, "Someone new");
    page.click("#again");
    page.click("dialog .primary");
    page.see(".seats-news", "not seated: Guest 1");
    assert_eq!(page.texts(NAMES), [&guests(12)[2..], &["Late".into(), "Later".into()]].concat());
    assert_eq!(page.texts(".big-table-note"), [""]);
}

#[test]
fn counts_keep_their_rank_and_save_keeps_the_rules_that_show() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.click("#terms");
    page.fill("[data-tier=sanhong]", "5");
    page.fill("[data-tier=yixiu]", "99999");
    page.click("#save-terms");
    page.see(".field-error", "at most");
    page.click("[value=philippines]");
    page.see(".terms", "3rd prize");
    assert_eq!(page.texts("input[data-tier]"), ["2", "5", "8", "16", "99999"]);
    page.fill("[data-tier=yixiu]", "30");
    page.click("#save-terms");
    page.click("#start");
    page.wait_for(".table");
    let game = json!(home.latest_game());
    assert_eq!(game["rules"], "philippines");
    assert_eq!(game["pool"], json!({ "duitang": 2, "sijin": 5, "sanhong": 8, "erju": 16, "yixiu": 30 }));
}

#[test]
fn the_shopping_list_follows_the_budget_and_a_deleted_list_is_not_played() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.click("#terms");
    page.click("#new-list");
    page.fill("#budget", "600");
    page.click("#plan");
    page.fill("#budget", "900");
    page.click("#shopping");
    page.see(".preview", "900.00");
    page.click(".preview .dialog-close");
    // A price typed afterwards takes over from the budget.
    page.fill(".price", "1000");
    page.click("#shopping");
    page.see(".preview", "1000.00");
    page.click(".preview .dialog-close");
    page.click("#save-list");
    page.click("#save-terms");
    page.see("#terms", "Prizes for");

    page.click("#terms");
    page.click("#edit-list");
    page.click_text("Delete");
    page.click("dialog.narrow .primary");
    page.wait_until_gone("#edit-list");
    page.click(".terms .dialog-close");
    page.click("#discard");
    page.see("#terms", "Rules and prizes");
    page.click("#start");
    page.wait_for(".table");
    assert_eq!(home.latest_game().items, None);
}

#[test]
fn a_banquets_tables_keep_the_chosen_customs_and_rounds() {
    let home = Home::with_preferences(json!({ "terms": { "ending": "rounds", "laps": 5 } }));
    let page = Browser::open(&home);
    page.go("roster");
    page.fill("#pasted", &guests(14).join("\n"));
    page.see(".roster-verdict", "14 people");
    page.click("#terms");
    page.click("#custom-void-skips");
    page.click("#save-terms");
    page.click("#create");
    page.wait_for(".screen.banquet");
    let id = page.invoke("banquets", json!({})).unwrap()[0]["id"].clone();
    page.invoke("start_banquet", json!({ "id": id })).unwrap();
    let table = home.latest_game();
    assert_eq!((table.last_round, table.customs), (Some(5), vec!["void-skips"]));
}
