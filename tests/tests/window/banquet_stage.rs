//! The ranked ending, the final, the lucky draw and the projector.

use std::fs;

use bobing_tests::{Browser, Home, Page, Window, keys, project_root};
use serde_json::{Value, json};

/// A started banquet, with two people at each table: A1 and B1, A2 and B2, and so on.
struct Night<'a> {
    page: &'a Page,
    id: String,
}

impl<'a> Night<'a> {
    fn start(page: &'a Page, tables: usize) -> Self {
        let guest = |seat, table: usize| json!({ "name": format!("{seat}{table}"), "table": table.to_string() });
        let people: Vec<Value> = (1..=tables).flat_map(|table| [guest("A", table), guest("B", table)]).collect();
        let new = json!({ "people": people, "seating": { "by": "roster" }, "game": { "players": [] } });
        page.wait_until_ready();
        let night = Self { page, id: page.invoke("new_banquet", new).unwrap().as_str().unwrap().into() };
        night.call("start_banquet", json!({}));
        night
    }

    #[track_caller]
    fn call(&self, command: &str, mut arguments: Value) -> Value {
        arguments["id"] = json!(self.id);
        self.page.invoke(command, arguments).unwrap()
    }

    /// Counted from 1, as they are named.
    fn table(&self, number: usize) -> Value {
        self.call("banquet", json!({}))["tables"][number - 1]["gameId"].take()
    }

    #[track_caller]
    fn play(&self, game: &Value, command: &str, mut arguments: Value) {
        let revision = self.page.invoke("game", json!({ "gameId": game })).unwrap()["revision"].take();
        (arguments["gameId"], arguments["revision"]) = (game.clone(), revision);
        self.page.invoke(command, arguments).unwrap();
    }

    fn throw(&self, game: &Value, throws: &str) {
        for faces in throws.split_whitespace() {
            let dice: Vec<u8> = faces.bytes().map(|face| face - b'0').collect();
            self.play(game, "roll", json!({ "dice": dice }));
        }
    }

    fn sheet(&self, table: usize, holder: Option<usize>) {
        self.play(&self.table(table), "enter_result", json!({ "holder": holder }));
    }
}

fn instant() -> Home {
    Home::with_preferences(json!({ "pace": "instant" }))
}

#[test]
fn a_ranked_game_is_set_up_tied_off_and_won_without_a_title_throw() {
    let home = instant();
    let page = Browser::open(&home);
    page.click("#terms");
    page.click("[value=ranked]");
    page.fill("#throws-each", "2");
    page.click("#save-terms");
    page.see("#terms", "Ranked, 2 throws each");
    page.see(".outlook", "throws");

    let game = home.play(json!({ "players": ["Ann", "Bo", "Cy"], "ending": "ranked", "laps": 2 }), "122356");
    page.go(&format!("table/{}", game.id));
    page.press("443362446521");
    page.see(".turn", "Throw 2 of 2");
    assert_eq!(page.texts(".players .name"), ["Bo", "Cy", "Ann"]);
    assert_eq!(page.run("return document.querySelector('#odds-switch').offsetParent"), Value::Null);
    page.click("#host");
    page.see(".host-title", "The places follow from the throws");
    page.press(keys::ESCAPE);
    page.click("#rules");
    page.see(".rules-points", "2 times each");
    page.press(keys::ESCAPE);

    page.press("122355665532665532");
    page.see(".turn", "A tie");
    page.press("122356412356");
    page.see(".champion", "Cy");
    assert_eq!(page.texts(".ranking tbody th"), ["Cy", "Bo", "Ann"]);
    assert_eq!(
        page.texts(".ranking tbody tr:first-child .mark"),
        ["Èrjǔ, 22 points", "27 points", "Tie-off · Duìtáng, 21 points"]
    );
}

#[test]
fn the_final_waits_for_sheets_goes_out_of_date_and_ends_on_a_podium() {
    let home = instant();
    let window = Window::open(&home);
    let night = Night::start(&window, 4);
    night.call("edit_banquet", json!({ "finalPrizes": [{ "item": "Laptop", "price": "5000" }] }));
    night.call("call_time", json!({}));
    (1..=4).for_each(|table| night.sheet(table, (table == 1).then_some(0)));
    window.go(&format!("banquet/{}/final", night.id));
    window.see("#final-outlook", "A1 is the only one");

    night.sheet(2, Some(0));
    night.sheet(3, Some(0));
    night.play(&night.table(4), "withdraw_result", json!({}));
    window.see("#final-lacks", "One table’s sheet is still missing");
    window.click("#draw-anyway");
    window.see("#final-length", "3 champions play at one bowl. About 9 throws");
    window.click("#seat-final");
    window.see("#final-lacks", "may be out of date");
    assert_eq!(window.texts(".final-heat li"), ["A1Table 1", "A2Table 2", "A3Table 3"]);

    night.sheet(4, None);
    night.sheet(2, Some(1));
    window.see("#final-stale", "Should be in it: B2");
    window.see("#final-stale", "Should not be in it: A2");
    window.click("[data-next=redraw-final] #next");
    window.fill("#throws-each", "1");
    window.click("#seat-final");
    window.wait_until_gone("#final-stale");
    window.click("[data-next=play-final] #next");
    window.wait_for(".table");
    window.press("122356444123441235");
    window.wait_for(".settlement");
    window.click("#back");
    window.see(".podium [data-place='1']", "Laptop");
    assert_eq!(window.texts(".medallist .fitted"), ["B2", "A3", "A1"]);

    window.click("#discard-final");
    window.click("dialog .primary");
    window.see("#final-outlook", "3 champions");
    assert_eq!(night.call("banquet", json!({}))["king"], Value::Null);
}

#[test]
fn a_lucky_winner_is_kept_secret_then_redrawn_undone_and_corrected() {
    let home = instant();
    let page = Browser::open(&home);
    let night = Night::start(&page, 2);
    night.throw(&night.table(1), "444123");
    page.go(&format!("banquet/{}/final", night.id));
    page.see("#lucky-pool", "Can win: 4");
    page.click("[name=lucky-among][value=true]");
    page.see("#lucky-pool", "Can win: 1");
    page.see("#lucky-pool", "Left out: 2");
    page.fill("#lucky-item", "Kettel");
    page.fill("#lucky-price", "80");

    page.run(
        "new MutationObserver(() => (window.shownAt ??= document.querySelector('.lucky-draw li') ? Date.now() : null))
           .observe(document.body, { childList: true, subtree: true })",
    );
    page.click("#draw-lucky");
    page.see(".lucky-draw li", "B1");
    let log = night.call("lucky_draws", json!({}));
    let is_after_the_projector =
        format!("return shownAt > (await import('./features/projector/index.js')).revealedAt({log}, 0)");
    assert_eq!(page.run(&is_after_the_projector), true);

    page.click(".lucky-draw .icon-button");
    page.fill("#lucky-new-item", "Kettle");
    page.click("#save-lucky");
    page.see(".lucky-draw h3", "Kettle");
    page.click(".lucky-again");
    page.see(".lucky-draw li:not(.undone)", "A1");
    assert_eq!(page.texts(".lucky-draw .undone strong"), ["B1"]);
    assert_eq!(page.texts(".lucky-draw h3"), ["Kettle", "Kettle"]);
    page.click(".lucky-undo");
    page.wait_until_gone(".lucky-undo");
    let log = night.call("lucky_draws", json!({}));
    assert_eq!([&log[0]["undone"], &log[1]["undone"], &log[1]["price"]], [&json!(true), &json!(true), &json!("80.00")]);
}

#[test]
fn each_new_champion_is_hailed_once_and_never_over_the_final() {
    let home = instant();
    let page = Browser::open(&home);
    let night = Night::start(&page, 5);
    night.throw(&night.table(1), "444411");
    page.go(&format!("projector/{}", night.id));
    page.see(".champion-cards", "A1");
    page.run(
        "window.hailed = [];
         const words = document.querySelector('.hail-words');
         new MutationObserver(() => hailed.push(words.querySelector('.hail-name').textContent))
           .observe(words, { childList: true })",
    );
    let wait_for_hail = |name: &str| page.wait_until(&format!("hailed.includes('{name}')"));

    night.throw(&night.table(2), "555552 444446");
    wait_for_hail("B2");
    page.see(".hail", "状元");
    // The undo brings back a title of a higher level than any that follows, which would go first.
    let (already_hailed, second) = (page.run("return hailed.length"), night.table(2));
    night.call("set_scene", json!({ "scene": { "show": "final" } }));
    page.wait_for(".final-scene");
    page.wait_for(".hail[hidden]");
    night.throw(&night.table(3), "666665");
    night.play(&night.table(3), "undo", json!({}));
    night.play(&second, "enter_result", json!({ "holder": 1, "dice": "444446" }));
    night.sheet(1, Some(0));
    night.throw(&night.table(4), "444423");
    night.sheet(5, Some(1));
    assert_eq!(page.run("return hailed.length"), already_hailed);

    night.call("set_scene", json!({}));
    wait_for_hail("A4");
    wait_for_hail("B5");
    assert_eq!(page.run(&format!("return hailed.slice({already_hailed})")), json!(["A4", "B5"]));
    assert_eq!(page.run("return hailed.includes('A1')"), false);
}

#[test]
fn an_undo_that_brings_an_older_title_back_is_no_news() {
    let home = instant();
    let page = Browser::open(&home);
    let night = Night::start(&page, 1);
    let news = |since: f64| night.call("new_champions", json!({ "since": since }));
    night.throw(&night.table(1), "444423");
    let first = news(0.0);
    night.throw(&night.table(1), "444446");
    assert_eq!(news(0.0)[0]["name"], "B1");
    night.play(&night.table(1), "undo", json!({}));
    assert_eq!(news(0.0), first);
    assert_eq!(news(first[0]["wonAt"].as_f64().unwrap() + 1.0), json!([]));
}

#[test]
fn the_projector_follows_the_night_until_the_host_chooses() {
    let home = instant();
    let page = Browser::open(&home);
    let night = Night::start(&page, 3);
    let (projector, host) = (format!("projector/{}", night.id), format!("banquet/{}/final", night.id));
    page.go(&projector);
    page.see(".rule-lines", "32 prizes");

    page.go(&host);
    page.click("#projector");
    page.click("#scene-countdown");
    page.fill("#countdown-label", "Dinner in");
    page.click("#start-countdown");
    page.wait_for("#scene-countdown[aria-pressed=true]");
    page.go(&projector);
    page.see(".countdown-scene", "Dinner in");
    page.see(".countdown-face", "9:");

    night.call("call_time", json!({}));
    (1..=3).for_each(|table| night.sheet(table, Some(0)));
    night.call("advance_final", json!({ "ending": "ranked", "laps": 1 }));
    night.call("set_scene", json!({}));
    page.see(".heat .turn", "A1’s turn");
    let heat = night.call("banquet", json!({}))["finals"][0][0]["gameId"].take();
    night.throw(&heat, "122356 441235");
    page.see(".heat-standings li:first-child", "A2");
    night.throw(&heat, "412355");
    page.see(".podium [data-place='1']", "A2");
    night.play(&heat, "undo", json!({}));
    page.see(".heat .turn", "A3’s turn");

    let log = night.call("draw_lucky", json!({ "seen": 0, "item": "Kettle" }));
    page.see(".plaques [data-won]", log[0]["name"].as_str().unwrap());
    night.call("set_scene", json!({ "scene": { "show": "welcome" } }));
    page.see(".welcome-scene", "Happy Mid-Autumn");
}

/// Chromium's host has no permissions, and the driver cannot see into the real second window.
#[test]
fn the_projectors_window_may_call_all_that_its_scenes_call() {
    let permissions = fs::read_to_string(project_root().join("src-tauri/permissions/commands.toml")).unwrap();
    let allowed = permissions.split_once("The projector only watches.").unwrap().1.replace('_', "");
    let mut calls = 0;
    for file in fs::read_dir(project_root().join("ui/features/projector")).unwrap() {
        for rest in fs::read_to_string(file.unwrap().path()).unwrap().split("api.").skip(1) {
            let command: String = rest.chars().take_while(char::is_ascii_alphabetic).collect();
            assert!(allowed.contains(&format!("\"{}\"", command.to_lowercase())), "{command} is not allowed");
            calls += 1;
        }
    }
    assert!(calls > 5);
}
