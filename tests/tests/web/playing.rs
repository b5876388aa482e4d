//! A game, from the names to the printed settlement.

use std::fs;

use bobing_tests::{Device, Home, MiniBrowser, Page, Site};
use serde_json::{Value, from_value, json};

use crate::table::{latest_game, log, open_long_game, seat_two, see_throws, single_file, throw};

fn choose_dice(page: &Page, kind: &str) {
    page.click("#dice");
    page.click(&format!("[name=table-dice][value={kind}]"));
    page.click("dialog .primary");
    page.wait_until_gone("dialog");
}

/// Three rounds: a champion noted from a real bowl, and then virtual dice. Answers with the kinds of pointer used.
fn play_an_evening(page: &Page) -> Value {
    page.call("set_preferences", json!({ "pace": "quick" }));
    page.reload();
    page.wait_for(".setup");
    page.run(
        "window.pointers = new Set();
         addEventListener('pointerdown', (press) => press.isTrusted && pointers.add(press.pointerType), true)",
    );
    seat_two(page);
    page.click("#terms");
    page.click("[value=rounds]");
    page.fill("#rounds", "3");
    page.click("#save-terms");
    page.wait_until_gone("dialog");
    page.click("#start");
    page.see(".turn", "Ana’s turn");
    choose_dice(page, "real");
    page.click("#title-faces");
    "444411".chars().for_each(|face| page.click(&format!("[data-face='{face}']")));
    see_throws(page, 1);
    choose_dice(page, "virtual");
    throw(page, 2..=5);
    page.click("#throw");
    page.see(".champion strong", "Ana");

    // The desktop app makes the same of those throws.
    let game = latest_game(page);
    let faces = |entry: &Value| entry["dice"].as_array().unwrap().iter().map(Value::to_string).collect::<String>();
    let throws: Vec<String> = log(page, game["id"].as_str().unwrap()).iter().map(faces).collect();
    let new = json!({ "players": ["Ana", "阿嬷"], "ending": "rounds", "laps": 3 });
    let expected = json!(Home::default().play(new, &throws.join(" ")));
    assert_eq!((&game["status"], &game["rolls"]), (&json!("finished"), &json!(6)));
    for field in ["/pool", "/zhuangyuan", "/players/0/prizes", "/players/1/prizes", "/players/1/name"] {
        assert_eq!(game.pointer(field).unwrap(), expected.pointer(field).unwrap(), "{field}");
    }

    let pointers = page.run("return [...pointers]");
    page.reload();
    page.wait_for(".screen");
    page.go("yearbook");
    page.see("main", "Ana");
    pointers
}

fn play_by_touch(device: Device, url: &str) {
    assert_eq!(play_an_evening(&device.open(url)), json!(["touch"]));
}

#[test]
fn the_single_file_plays_by_touch() {
    play_by_touch(Device::default(), &single_file());
}

#[test]
fn the_site_plays_by_touch_from_a_folder_of_its_host() {
    let site = Site::start();
    play_by_touch(Device::new("en-US", (640, 360)), &site.url());
    let missing: Vec<_> = site.take_answers().into_iter().filter(|answer| answer.bytes.is_none()).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn webkit_plays_on_the_site() {
    let site = Site::start();
    play_an_evening(&MiniBrowser::open(&site.url()));
}

#[test]
fn webkit_plays_from_the_single_file() {
    play_an_evening(&MiniBrowser::open(&single_file()));
}

/// Who threw which dice, by the table's log.
fn shown_throws(page: &Page) -> Vec<String> {
    from_value(
        page.run("return [...document.querySelectorAll('.log :is(.who, .dice-row)')].map((part) => part.outerHTML)"),
    )
    .unwrap()
}

fn resumes_after_kills(url: &str) {
    let device = Device::default();
    let mut phone = device.open(url);
    phone.prefer(json!({ "pace": "instant" }));
    let id = open_long_game(&phone);
    for count in [3, 6] {
        throw(&phone, count - 2..=count);
        let shown = shown_throws(&phone);
        assert_eq!(shown.len(), 2 * count);
        phone.kill();
        phone = device.open(url);
        see_throws(&phone, count);
        assert_eq!(shown_throws(&phone), shown);
    }

    // Now in the middle of storing, as each answer sets off the next throw.
    phone.run(&format!(
        "let game = await bobing.invoke('game', {{ gameId: '{id}' }});
         window.answered = [];
         (async () => {{
           while (game.status === 'playing') {{
             const rolled = await bobing.invoke('roll', {{ gameId: game.id, revision: game.revision }});
             answered.push(rolled.outcome.dice);
             game = rolled.game;
           }}
         }})();"
    ));
    phone.wait_until("answered.length >= 20");
    let answered: Vec<Value> = from_value(phone.run("return answered")).unwrap();
    phone.kill();
    let phone = device.open(url);
    let stored: Vec<Value> = log(&phone, &id).iter().map(|entry| entry["dice"].clone()).collect();
    assert_eq!(stored[6..6 + answered.len()], answered);
    phone.call("check_history", json!({}));
    see_throws(&phone, stored.len());
    throw(&phone, [stored.len() + 1]);
}

#[test]
fn the_site_resumes_with_every_throw_after_the_browser_is_killed() {
    let site = Site::start();
    resumes_after_kills(&site.url());
}

#[test]
fn so_does_the_single_file() {
    resumes_after_kills(&single_file());
}

#[test]
fn the_settlement_prints_on_one_page_and_is_saved_as_a_table_and_a_picture() {
    let home = Home::default();
    let game = home.play_seeded(json!({ "players": ["阿嬷", "爸爸", "<i>Ana</i>"], "date": "2026-09-25" }), 3);
    let site = Site::start();
    for (name, url) in [("site", site.url()), ("file", single_file())] {
        let phone = Device::new("zh-CN", (360, 640)).open(&url);
        phone.take_in(&home.back_up());
        phone.go(&format!("game/{}", game.id));
        assert!(fs::read(phone.download("#picture")).unwrap().starts_with(b"\x89PNG"));

        phone.click("#print");
        phone.run("window.print = () => (window.wasPrinted = true)");
        phone.click("#print-now");
        phone.wait_until("window.wasPrinted");
        let pdf = phone.print_on_a4();
        pdf.keep(&format!("web-{name}-settlement"));
        let [text] = &pdf.texts()[..] else { panic!("{} pages", pdf.texts().len()) };
        let text: String = text.split_whitespace().collect();
        for expected in ["<i>Ana</i>", "农历丙午年八月十五", "厦门规则"] {
            assert!(text.contains(expected), "{expected} is missing from {text}");
        }
        assert!(pdf.margins()[0].unwrap().iter().all(|&margin| margin >= 10), "{:?}", pdf.margins());

        assert!(fs::read_to_string(phone.download("#save-csv")).unwrap().contains("阿嬷"));
        assert!(fs::read(phone.download("#save-xlsx")).unwrap().starts_with(b"PK"));
        let page = fs::read_to_string(phone.download("#save-html")).unwrap();
        assert!(page.contains("阿嬷") && !page.contains("<i>Ana"));
    }
}
