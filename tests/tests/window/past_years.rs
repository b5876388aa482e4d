use std::fs;

use bobing_tests::{Desktop, Home, Window, eventually, keys};
use serde_json::json;

#[test]
fn an_earlier_year_is_added_retitled_deleted_and_restored() {
    let home = Home::default();
    // Dates are the date of play wherever the computer is now.
    let window = Window::open_on(Desktop::start(1280, 800), home.path(), &[("TZ", "Pacific/Kiritimati")]);
    window.click_text("Yearbook");
    window.see(".empty", "The first page is still blank");
    window.click_text("Add an earlier year");
    window.fill("#date", "1998");
    window.fill("tbody tr:nth-child(1) input", "阿公");
    window.fill("tbody tr:nth-child(3) input", "阿嬷");
    window.click("tbody tr:nth-child(3) [type=radio]");
    window.fill("#title-dice", "4 4 4 4 1 1");
    window.fill("[data-tier=erju]", "two");
    window.click("#save");
    window.see(".field-error", "“two” is not a whole number.");
    window.fill("[data-tier=erju]", "２");
    window.click("#save");
    window.see(".champion", "阿嬷");
    window.see("h1", "5 October 1998");
    assert_eq!(window.texts(".prizes tbody .total"), ["2", "0"]);

    window.click("#retitle");
    window.fill("dialog input", "老厝");
    window.press(keys::ENTER);
    window.see("h1", "老厝");
    window.click("#delete");
    window.wait_for(".empty");
    window.click("#bin");
    window.click("dialog .game-row button");
    window.see("dialog", "The bin is empty");
    window.click(".dialog-close");
    window.see(".years header", "Mid-Autumn: 5 October");
    window.wait_for(".game-row [aria-label='Dice: 4 4 4 4 1 1']");
}

#[test]
fn the_yearbook_filters_and_a_game_replays() {
    let home = Home::default();
    home.play_seeded(json!({ "players": ["Ana", "Ben"], "date": "2025-10-06" }), 1);
    let game = home.play(json!({ "players": ["Ana", "Cid"], "date": "2026-09-25" }), "412235 444412 444456");
    home.app().stop_game(&game.at()).unwrap();
    let window = Window::open(&home);
    window.go("yearbook");
    assert_eq!(window.texts(".years h2"), ["2026", "2025"]);
    window.click("#year [value='2025']");
    window.wait_until("document.querySelector('.years').textContent.startsWith('2025')");
    window.click("#person option:nth-child(3)");
    window.see(".empty", "No game fits");
    window.click_text("All years");
    window.click(".game-row");

    window.wait_for(".reigns");
    assert_eq!(window.texts(".reigns strong"), ["Cid", "Ana"]);
    window.see(".replay-now", "Ana wins one Yīxiù");
    window.press(&keys::RIGHT.repeat(2));
    window.see(".replay-now", "Ana beats Cid");
    window.press(keys::LEFT);
    window.see(".replay-now", "Cid is Zhuàngyuán");
}

#[test]
fn people_are_merged_renamed_and_suggested() {
    let home = Home::default();
    home.play_seeded(json!({ "players": ["阿嬷", "Ben"] }), 1);
    home.play_seeded(json!({ "players": ["奶奶", "Ben"] }), 2);
    let window = Window::open(&home);
    window.click_text("Hall of fame");
    // The set-up screen suggests the same name until it has gone.
    window.wait_for(".screen.people");
    window.click_text("阿嬷");
    window.click("#merge");
    window.click_text("奶奶");
    window.click("dialog.narrow .primary");
    window.see(".person", "Also known as 奶奶");
    assert_eq!(window.texts(".figure strong")[1], "2");
    window.click("#rename");
    window.fill("dialog input", "Amah");
    window.click("dialog .primary");
    window.see("h1", "Amah");

    window.go("setup");
    window.fill(".seats input", "奶");
    window.wait_until("document.querySelector('.suggestions').textContent === 'Amah'");
    window.click_text("Amah");
    window.click_text("Ben");
    assert_eq!(window.texts(".seats input")[..3], ["Amah", "Ben", ""]);
}

#[test]
fn a_backup_from_one_computer_is_merged_on_another() {
    let (there, here) = (Home::default(), Home::default());
    there.play_seeded(json!({ "players": ["Ana", "Ben"] }), 1);
    let file = there.path().join("copy.sqlite3");
    for (home, button, reply) in [(&there, "#back-up", "Saved as"), (&here, "#merge", "Games added: 1.")] {
        let window = Window::open(home);
        window.go("yearbook");
        window.click("#backups");
        window.choose_file(button, &file);
        window.see("dialog", reply);
    }
    assert_eq!(here.latest_game(), there.latest_game());
}

#[test]
fn a_damaged_history_offers_its_backup_and_damaged_preferences_only_reset() {
    let home = Home::default();
    home.play_seeded(json!({ "players": ["Ana", "Ben"], "title": "Kept" }), 1);
    fs::write(home.path().join("bobing.sqlite3"), [7; 5000]).unwrap();
    fs::write(home.path().join("preferences.json"), "{ \"language\": \"zh-Ha").unwrap();
    let window = Window::open(&home);
    window.see(".trouble", "games in it: 1");
    window.click("#restore");
    window.see(".trouble", "The damaged file is kept in");
    window.click("#retry");
    window.see(".recent", "Kept");
}

#[test]
fn a_second_launch_brings_up_the_first_window() {
    let home = Home::default();
    let window = Window::open(&home);
    let desktop = &window.desktop;
    desktop.xdotool(&["windowminimize", "--sync", &window.id]);
    assert!(desktop.windows("Bobing").is_empty());
    let mut second = desktop.launch(&home);
    assert!(eventually(|| second.0.try_wait().unwrap().ok_or("it is still running".into())).success());
    assert_eq!(desktop.wait_for_window("Bobing"), window.id);
}
