//! Histories between the browser and the desktop app.

use std::{fs, path::Path};

use bobing_tests::{Device, Edition, Home, Page, Site, Window, project_root};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::table::{latest_game, open_long_game, single_file, stop_now, throw};

/// All that a merge carries, by the same commands on either side.
fn contents(call: impl Fn(&str, Value) -> Value) -> Value {
    let each = |list: &Value, command: &str, key: &str| -> Vec<Value> {
        list.as_array().unwrap().iter().map(|one| call(command, json!({ key: one["id"] }))).collect()
    };
    let games = call("history", json!({}))["games"].take();
    let keepsakes = each(&games, "keepsakes", "id");
    let photos = keepsakes.iter().flat_map(|kept| kept["photos"].as_array().unwrap());
    json!({
        "logs": each(&games, "game_log", "gameId"),
        "photos": photos.map(|id| call("photo", json!({ "photoId": id }))).collect::<Vec<_>>(),
        "keepsakes": keepsakes,
        "games": games,
        "cardGames": call("card_games", json!({})),
        "banquets": call("banquets", json!({})),
        "prizeLists": call("prize_lists", json!({})),
        "bin": call("bin", json!({})),
    })
}

fn contents_of(page: &Page) -> Value {
    contents(|command, arguments| page.call(command, arguments))
}

fn add_photo(page: &Page, id: &str, width: u32) {
    page.go(&format!("game/{id}"));
    page.pick_photos(json!([{ "name": "moon.jpg", "width": width, "height": 600 }]));
    see_photo(page, width);
}

/// A photograph is read once it is scrolled to.
#[track_caller]
fn see_photo(page: &Page, width: u32) {
    page.wait_until(&format!(
        "(document.querySelector('.photo-button')?.scrollIntoView(),
          document.querySelector('.photo-button img')?.naturalWidth === {width})"
    ));
}

fn open_backups(page: &Page) {
    page.go("yearbook");
    page.click("#backups");
}

fn merge_by_the_picker(phone: &Edition, file: &Path) {
    phone.choose_file("#merge", "#picked-file", file);
    phone.wait_until_gone("#picked-file");
    phone.wait_until_ready();
}

#[test]
fn a_history_with_photographs_goes_to_the_desktop_app_and_comes_back() {
    let (device, site) = (Device::default(), Site::start());
    let phone = device.open(&site.url());
    phone.prefer(json!({ "pace": "instant" }));
    let id = open_long_game(&phone);
    throw(&phone, 1..=4);
    stop_now(&phone);
    add_photo(&phone, &id, 800);
    phone.see(".backup-offer", "may clear");
    let there = phone.download("#save-backup");
    phone.wait_until_gone(".backup-offer");

    let home = Home::default();
    let window = Window::open(&home);
    open_backups(&window);
    window.choose_file("#merge", &there);
    window.wait_for(".merge-report");
    assert_eq!(contents_of(&window), contents_of(&phone));

    window.click(".dialog-close");
    let later = home.play_seeded(json!({ "players": ["Ana", "Ben"] }), 1);
    add_photo(&window, &later.id, 900);
    window.call("set_note", json!({ "id": id, "text": "月亮很圆。" }));
    open_backups(&window);
    let back = home.path().join("back.sqlite3");
    window.choose_file("#back-up", &back);
    window.see(".notice", "back.sqlite3");
    let expected = contents_of(&window);
    drop(window);
    assert_eq!(expected["photos"].as_array().unwrap().iter().filter(|photo| photo.is_string()).count(), 2);

    open_backups(&phone);
    merge_by_the_picker(&phone, &back);
    phone.wait_for(".merge-report");
    assert_eq!(phone.take_in(&back)["added"], 0);
    drop(phone);
    let phone = device.open(&site.url());
    assert_eq!(contents_of(&phone), expected);
    phone.go(&format!("game/{}", later.id));
    see_photo(&phone, 900);
}

#[test]
fn every_format_merges_as_on_the_desktop_and_leaves_whole() {
    let folder = fs::read_dir(project_root().join("tests/databases")).unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = folder.filter(|file| file.extension().unwrap() == "sqlite3").collect();
    files.sort();
    assert!(files.len() >= 5);
    let (phone, desktop) = (Device::default().open(&single_file()), Home::default());
    let of_home = |home: &Home| contents(|command, arguments| home.call(command, arguments));
    for file in &files {
        assert_eq!(phone.take_in(file), json!(desktop.app().merge(file).unwrap()), "{}", file.display());
    }
    let expected = of_home(&desktop);
    assert_ne!(expected["banquets"], json!([]));
    assert_eq!(contents_of(&phone), expected);

    open_backups(&phone);
    let elsewhere = Home::default();
    elsewhere.app().merge(&phone.download("#back-up")).unwrap();
    assert_eq!(of_home(&elsewhere), expected);
}

#[test]
fn a_file_that_cannot_be_merged_is_refused_with_the_reason_and_changes_nothing() {
    let home = Home::default();
    home.play_seeded(json!({ "players": ["Ben", "Cai"] }), 1);
    let whole = fs::read(home.back_up()).unwrap();
    let [newer, cut, stranger] = ["newer", "cut", "stranger"].map(|name| home.path().join(name));
    fs::write(&newer, &whole).unwrap();
    Connection::open(&newer).unwrap().pragma_update(None, "user_version", 99).unwrap();
    fs::write(&cut, &whole[..whole.len() / 2]).unwrap();
    fs::write(&stranger, "Ana, Ben, Cai").unwrap();

    let phone = Device::default().open(&single_file());
    open_long_game(&phone);
    let before = latest_game(&phone);
    open_backups(&phone);
    for (file, reason) in [(&newer, "newer"), (&cut, "damaged"), (&stranger, "not a Bobing")] {
        merge_by_the_picker(&phone, file);
        phone.see(".notice", reason);
        assert_eq!(phone.call("history", json!({}))["games"], json!([before]));
    }
}
