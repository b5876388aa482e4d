use std::fs;

use bobing_tests::{Browser, Desktop, Home, Window, eventually, keys};
use serde_json::json;

#[test]
fn twenty_years_go_in_by_keyboard_and_one_is_corrected() {
    let home = Home::default();
    let window = Window::open(&home);
    window.go("past");
    let champions = [("Gong", "wuzi"), ("Amah", "444411"), ("Ben", ""), ("Mei", "4 4 4 4 2 6")];
    for (year, (name, throw)) in (1998..2018).zip(champions.iter().cycle()) {
        let (date, note) = if year == 2006 { ("2006/13/6".into(), "Typhoon") } else { (year.to_string(), "") };
        window.press(&([&date, *name, throw, note].join(keys::TAB) + keys::ENTER));
    }
    window.see(".past-count", "20 games");
    window.press(keys::ENTER);
    window.wait_for("[aria-invalid]:focus");
    assert_eq!(window.texts(".field-error").len(), 1);
    window.see(".field-error", "“2006/13/6” is not a date");
    let stored = || window.invoke("history", json!({})).unwrap();
    assert_eq!(stored()["total"], 0);
    window.chord(keys::CONTROL, "a");
    window.press("2006/10/6");
    window.chord(keys::CONTROL, keys::ENTER);
    window.see(".notice", "20 games are added");

    let games = stored()["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 20);
    for (game, (year, (name, _))) in games.as_array().unwrap().iter().rev().zip((1998..).zip(champions.iter().cycle()))
    {
        assert!(game["playedOn"].as_str().unwrap().starts_with(&year.to_string()));
        assert_eq!(json!([game["players"][0]["name"], game["yearOnly"]]), json!([name, year != 2006]));
    }
    window.go(&format!("game/{}", games[11]["id"].as_str().unwrap()));
    window.see(".champion", "Wǔzǐ");
    window.see(".keepsakes", "Typhoon");
    window.see(".remembered", "is not known");
    window.click("#correct");
    window.wait_for("#date:focus");
    assert_eq!(window.texts("#date, tbody td:first-child input, #title-dice"), ["2006-10-06", "Gong", "Wǔzǐ"]);
    window.press(&format!("{0}{0}Amah{1}", keys::TAB, keys::ENTER));
    window.see(".champion", "Amah");
    window.see(".champion", "Wǔzǐ");
    let games = stored()["games"].take();
    assert_eq!(games[11]["players"][0]["personId"], games[10]["players"][0]["personId"]);
}

#[test]
fn a_notebook_pasted_again_is_pointed_out_before_it_is_saved() {
    let home = Home::default();
    let page = Browser::open(&home);
    let paste = || {
        page.go("past");
        page.wait_for("[data-cell=date]:focus");
        page.run(
            r"const clipboardData = new DataTransfer();
              clipboardData.setData('text/plain', '陈家\n年份\t状元\n2006年\t阿公\n2007年\t阿嬷');
              document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))",
        );
        page.see(".past-left-out", "陈家");
        page.click("#save");
    };
    paste();
    page.see(".notice", "2 games are added");
    paste();
    page.see("dialog", "another game for 2006, 2007");
    page.press(keys::ESCAPE);
    page.see(".past-warning", "Already in the yearbook: Bobing, 2006 · 阿公");
    assert_eq!(page.invoke("history", json!({})).unwrap()["total"], 2);

    page.run(
        r"const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', '五王\r\n444426\r\n');
          document.querySelector('[data-cell=throw]').dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))",
    );
    assert_eq!(page.texts(".past-rows input")[..9], ["2006年", "阿公", "五王", "", "2007年", "阿嬷", "444426", "", ""]);
}

#[test]
fn a_played_result_is_typed_over_and_withdrawn() {
    let home = Home::default();
    let game = home.play(json!({ "players": ["Ana", "Cid"] }), "412235 444412");
    home.app().stop_game(&game.at()).unwrap();
    let page = Browser::open(&home);
    page.go(&format!("correct/{}", game.id));
    assert_eq!(page.texts("[data-tier=yixiu], #title-dice"), ["1", "", "444412"]);
    page.click("tbody [type=radio]");
    page.click("#save");
    page.see(".typed-over", "corrected by hand");
    page.see(".champion", "Ana");
    assert_eq!(page.texts(".reigns strong"), ["Cid"]);
    page.click("#withdraw");
    page.click("dialog .primary");
    page.see(".champion", "Cid");
    page.wait_until_gone(".typed-over");
}

#[test]
fn an_earlier_year_is_added_retitled_deleted_and_restored() {
    let home = Home::default();
    // Dates are the date of play wherever the computer is now.
    let window = Window::open_on(Desktop::start(1280, 800), home.path(), &[("TZ", "Pacific/Kiritimati")]);
    window.click_text("Yearbook");
    window.see(".empty", "The first page is still blank");
    window.click_text("Add an earlier year");
    window.click("#in-full");
    window.fill("#date", "1998/10/5");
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
    for (home, button, reply) in [(&there, "#back-up", "Saved as"), (&here, "#merge", "Added: 1 game")] {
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
