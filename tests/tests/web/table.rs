//! What most tests do at a table.

use bobing_tests::{Page, built, file_url};
use serde_json::{Value, from_value, json};

pub fn single_file() -> String {
    file_url(&built("bobing.html"))
}

/// Seats Ana and 阿嬷 on the first screen.
pub fn seat_two(page: &Page) {
    while page.texts(".seats li").len() > 2 {
        page.click(".seats li:last-child button:last-child");
    }
    page.fill(".seats li:first-child input", "Ana");
    page.fill(".seats li:last-child input", "阿嬷");
}

/// Opens a game that no test plays to its end. Answers with its id.
pub fn open_long_game(page: &Page) -> String {
    let pool = json!({ "yixiu": 999, "erju": 999, "sijin": 999, "sanhong": 999, "duitang": 999 });
    let game = page.call("new_game", json!({ "players": ["Ana", "阿嬷"], "pool": pool }));
    let id = game["id"].as_str().unwrap();
    page.go(&format!("table/{id}"));
    id.to_owned()
}

/// Waits until the table has shown this throw and no later one.
#[track_caller]
pub fn see_throws(page: &Page, count: usize) {
    page.wait_until(&format!(
        "document.querySelector('.log .number')?.textContent === '{count}' && !document.querySelector('.table[aria-busy]')"
    ));
}

/// Throws virtual dice by the button, for the throws of these numbers.
#[track_caller]
pub fn throw(page: &Page, numbers: impl IntoIterator<Item = usize>) {
    for number in numbers {
        page.click("#throw");
        see_throws(page, number);
    }
}

pub fn latest_game(page: &Page) -> Value {
    page.call("history", json!({}))["games"][0].take()
}

pub fn log(page: &Page, id: &str) -> Vec<Value> {
    from_value(page.call("game_log", json!({ "gameId": id }))).unwrap()
}

pub fn stop_now(page: &Page) {
    page.click("#stop");
    page.click("#stop-now");
    page.wait_for(".settlement");
}
