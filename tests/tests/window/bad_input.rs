use std::{fs, io::ErrorKind, net::TcpListener};

use bobing_tests::{Desktop, Home, Window, keys};
use serde_json::json;

#[test]
fn commands_keep_the_contract_and_refuse_with_codes() {
    let home = Home::default();
    let window = Window::open(&home);
    let pool = json!({ "yixiu": 1, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 });
    let game = window.invoke("new_game", json!({ "players": ["甲", "乙"], "pool": pool })).unwrap();
    let roll = |revision: u32, dice| {
        window.invoke("roll", json!({ "gameId": game["id"], "revision": revision, "dice": dice }))
    };
    assert_eq!(roll(0, json!("void")).unwrap()["outcome"]["award"], "nothing");
    window.reload();
    window.see(".turn", "乙’s turn");
    let before = window.invoke("history", json!({})).unwrap();
    assert_eq!((&before["total"], &before["games"][0]["rolls"]), (&json!(1), &json!(1)));

    let refusals = [
        (window.invoke("new_game", json!({ "players": ["甲"] })), "player-count"),
        (window.invoke("new_game", json!({ "players": vec![""; 13] })), "player-count"),
        (window.invoke("new_game", json!({ "players": 3 })), "bad-request"),
        (window.invoke("roll", json!({ "gameId": "nope", "revision": 0 })), "unknown-game"),
        (window.invoke("roll", json!({ "gameId": game["id"] })), "bad-request"),
        (roll(0, json!(null)), "stale-revision"),
        (roll(1, json!([1, 2, 3, 4, 5])), "dice-count"),
        (roll(1, json!([1, 2, 3, 4, 5, 7])), "bad-face"),
    ];
    for (reply, code) in refusals {
        assert_eq!(reply.unwrap_err()["code"], code);
    }
    assert_eq!(window.invoke("history", json!({})).unwrap(), before);
    assert_eq!(roll(1, json!([4, 1, 2, 2, 3, 5])).unwrap()["game"]["status"], "finished");
    assert_eq!(roll(2, json!("blank")).unwrap_err()["code"], "game-over");
}

#[test]
fn slips_at_the_table_are_explained_in_the_users_language() {
    let home = Home::with_preferences(json!({ "language": "zh-Hans" }));
    let window = Window::open(&home);
    window.fill(".seats input", &"喆".repeat(41));
    window.click("#start");
    window.see(".field-error", "太长了，最多 40 个字");
    window.fill(".seats input", &"喆".repeat(40));
    window.click("#start");
    window.wait_for(".table");

    window.press("44447");
    window.see(".notice", "骰子只有 1 到 6 点，没有 7。");
    window.press(&format!("1{}", keys::ENTER));
    window.see(".notice", "一把是六颗骰子，现在是 5 颗。");
    assert_eq!(home.latest_game().revision, 0);
    window.press("1");
    window.see(".result", "状元插金花");

    window.go("game/nope");
    window.see(".notice", "记录里找不到这一局。");
}

#[test]
fn a_data_folder_that_cannot_be_made_is_explained_and_can_be_retried() {
    let home = Home::default();
    let obstacle = home.path().join("in-the-way");
    fs::write(&obstacle, "").unwrap();
    let window = Window::open_on(Desktop::start(1280, 800), &obstacle.join("data"), &[]);
    window.see(".trouble", "The disk refused, so nothing was changed");
    fs::remove_file(obstacle).unwrap();
    window.click("#retry");
    window.wait_for(".setup");
}

#[test]
fn markup_in_names_stays_text_and_the_page_reaches_no_server() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let name = "<img src=x onerror=window.ran=1>";
    let home = Home::default();
    home.play(json!({ "players": [name, "乙"], "title": name }), "444412 0");
    let window = Window::open(&home);
    let stays_text = |places: &[&str]| {
        places.iter().for_each(|place| window.see(place, name));
        assert_eq!(window.run("return [window.ran ?? 0, document.querySelectorAll('[src=x]').length]"), json!([0, 0]));
    };
    stays_text(&[".top-bar", ".crown", ".players", ".log"]);
    window.see(".turn", "<img src=x");
    window.click("#stop");
    window.click("dialog .primary");
    stays_text(&[".page-heading", ".champion", ".prizes"]);
    window.click("#print");
    stays_text(&[".reigns", ".race", ".preview"]);
    for (place, part) in
        [("yearbook", ".game-row"), ("people", ".podium"), ("setup", ".recent"), ("setup", ".suggestions")]
    {
        window.go(place);
        stays_text(&[part]);
    }

    let request = format!("fetch('http://{}/', {{ mode: 'no-cors' }})", server.local_addr().unwrap());
    assert_eq!(window.run(&format!("return {request}.then(() => 'sent', () => 'blocked')")), "blocked");
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}
