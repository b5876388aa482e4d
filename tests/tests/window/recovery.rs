//! A lost history, restoring a backup, and a disk that takes no writes.

use std::fs;

use bobing_app::keep;
use bobing_tests::{Browser, Home, Phone, Window, eventually, keys};
use serde_json::json;

fn home_with(titles: &[&str]) -> Home {
    let home = Home::default();
    for title in titles {
        home.play_seeded(json!({ "players": ["Ana", "Ben"], "title": title }), 1);
    }
    home
}

fn games(home: &Home) -> u32 {
    home.app().history(&Default::default()).unwrap().total
}

#[test]
fn a_deleted_history_offers_its_backup_and_starting_afresh_asks_first() {
    let home = home_with(&["Kept"]);
    let database = home.path().join("bobing.sqlite3");
    fs::remove_file(&database).unwrap();
    let page = Browser::open(&home);
    page.see(".trouble", "is missing");
    page.see(".trouble", "games in it: 1");
    page.click("#afresh");
    page.click("dialog [autofocus]");
    page.wait_until_gone("dialog");
    assert!(!database.exists());

    page.click("#afresh");
    page.click("dialog .primary");
    page.see(".trouble", "Ready to play again");
    page.click("#retry");
    page.wait_for(".setup");
    assert_eq!(games(&home), 0);

    page.go("backups");
    page.click(".backup-list li:last-child button");
    page.click("dialog .primary");
    page.see(".restored", "restored");
    assert_eq!(home.latest_game().title.as_deref(), Some("Kept"));
}

#[test]
fn an_edit_is_backed_up_while_the_window_stays_open_and_a_restore_is_taken_back() {
    let home = home_with(&["First", "Second"]);
    let window = Window::open(&home);
    window.invoke("delete_game", json!({ "gameId": home.latest_game().id })).unwrap();
    eventually(|| keep::automatic_backups(home.path()).get(2).map(drop).ok_or("there is no third backup".into()));

    window.go("yearbook");
    window.click("#backups");
    window.click("#automatic-backups");
    window.click(".backup-list li:nth-child(2) button");
    window.click("dialog .primary");
    window.wait_for("#take-back");
    assert_eq!(games(&home), 2);
    window.click("#take-back");
    window.wait_until_gone("#take-back");
    assert_eq!(games(&home), 1);
}

#[test]
fn the_table_and_a_seated_phone_follow_a_restore() {
    let home = Home::with_preferences(json!({ "pace": "instant" })).with_own_port();
    home.play(json!({ "players": ["Ana", "Ben"] }), "0 0");
    let before_phones = keep::automatic_backups(home.path()).remove(0);
    let window = Window::open(&home);
    let ana = Phone::open(&window.invite_phones(), "en");
    ana.click("#sit-0");
    window.press(keys::ESCAPE);
    ana.click("#throw");
    window.see(".log .number", "3");
    // Until its dice have settled, the phone's button only skips ahead.
    ana.wait_for("#throw:disabled");

    window.invoke("restore_backup", json!({ "name": before_phones.name })).unwrap();
    window.wait_until("document.querySelector('.log .number')?.textContent === '2'");
    ana.wait_for("#throw:enabled");
    ana.click("#throw");
    window.see(".log .number", "3");
}

#[test]
fn a_read_only_history_says_so_is_backed_up_elsewhere_and_saves_again_once_it_can() {
    let (home, elsewhere) = (home_with(&["Kept"]), Home::default());
    let database = home.path().join("bobing.sqlite3");
    let writable = database.metadata().unwrap().permissions();
    let mut protected = writable.clone();
    protected.set_readonly(true);
    fs::set_permissions(&database, protected).unwrap();

    let window = Window::open(&home);
    window.see(".cannot-save", "Nothing can be saved");
    window.see(".recent", "Kept");
    window.choose_file("#back-up-elsewhere", &elsewhere.path().join("bobing.sqlite3"));
    window.see(".notice", "Saved as");
    assert_eq!(games(&elsewhere), 1);

    window.click("#save-again");
    window.see(".notice", "still");
    fs::set_permissions(&database, writable).unwrap();
    window.invoke("history_file", json!({})).unwrap();
    window.wait_until_gone(".cannot-save");
    window.invoke("new_game", json!({ "players": ["Ana", "Ben"] })).unwrap();
}
