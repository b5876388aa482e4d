//! A banquet's play step, guest search and prize desk.

use bobing_tests::{Browser, Home, Page, Window, keys};
use serde_json::{Value, json};

/// A banquet in play at tables of three. Guest 7 is "Guest 7", with the staff number E107, at table 3.
struct Hall<'a> {
    page: &'a Page,
    id: String,
}

impl<'a> Hall<'a> {
    fn open(page: &'a Page, tables: usize) -> Self {
        let guest = |n: usize| json!({ "name": format!("Guest {n}"), "number": format!("E{}", 100 + n), "table": (n / 3 + 1).to_string() });
        let people: Vec<Value> = (0..tables * 3).map(guest).collect();
        let new =
            json!({ "people": people, "seating": { "by": "roster" }, "game": { "players": [], "realDice": true } });
        let hall = Self { page, id: page.invoke("new_banquet", new).unwrap().as_str().unwrap().to_owned() };
        let towels = json!({ "tier": "yixiu", "item": "Towel", "count": 32, "price": "77" });
        hall.call("edit_banquet", json!({ "items": [towels] }));
        hall.call("start_banquet", json!({}));
        hall.go("play");
        hall
    }

    fn go(&self, step: &str) {
        self.page.go(&format!("banquet/{}/{step}", self.id));
    }

    fn call(&self, command: &str, mut arguments: Value) -> Value {
        arguments["id"] = json!(self.id);
        self.page.invoke(command, arguments).unwrap()
    }

    fn table(&self, table: usize) -> Value {
        self.call("banquet", json!({ "offset": table, "limit": 1 }))["tables"][0].take()
    }

    fn game(&self, table: usize) -> Value {
        self.page.invoke("game", json!({ "gameId": self.table(table)["ownGameId"] })).unwrap()
    }

    fn throw(&self, table: usize, throws: &str) {
        for dice in throws.split(' ') {
            let game = self.game(table);
            self.page
                .invoke("roll", json!({ "gameId": game["id"], "revision": game["revision"], "dice": dice }))
                .unwrap();
        }
    }

    /// Each seat's name and number of towels.
    fn towels(&self, table: usize) -> Vec<String> {
        let line = |player: &Value| format!("{}: {}", player["name"].as_str().unwrap(), player["prizes"]["yixiu"]);
        self.game(table)["players"].as_array().unwrap().iter().map(line).collect()
    }

    fn guest(&self, search: &str) -> Value {
        self.call("banquet_guests", json!({ "search": search }))[0].clone()
    }

    fn save_despite(&self, warning: &str) {
        self.page.click("#save");
        self.page.see(".sheet-warning", warning);
        self.page.click("#save");
        self.page.wait_until_gone("dialog");
    }
}

#[test]
fn guests_stay_away_move_and_come_late_and_each_change_is_undone() {
    let home = Home::default();
    let page = Browser::open(&home);
    let hall = Hall::open(&page, 2);
    page.click("#find-guest");
    page.fill("#guest-search", "e101");
    page.wait_until_gone("#absence-0");
    page.click("#absence-1");
    page.see(".play-status", "5 here, one no-show");
    page.click("#undo-change");
    page.see(".play-status", "6 here");

    let before = hall.guest("E101");
    page.click("#edit-guest-1");
    page.fill("#guest-name", "Ana");
    page.run("document.getElementById('guest-table').value = '1'");
    page.click("#save-guest");
    page.see(".notice", "Ana has moved to Table 2");
    assert_eq!(hall.towels(1)[3], "Ana: 0");
    page.click("#undo-change");
    page.see(".notice", "undone");
    assert_eq!(hall.guest("E101"), before);

    page.click("#absence-1");
    page.fill("#guest-search", "");
    page.click("#guest-filter [value=no-shows]");
    page.wait_until_gone("#absence-0");
    assert_eq!(page.texts(".guest-rows strong"), ["Guest 1"]);
    page.click("#new-guest");
    page.fill("#guest-name", "Guest 1");
    page.click(".same-guest");
    page.see(".guest-list", "Nobody is marked as a no-show");

    page.click("#new-guest");
    page.fill("#guest-name", "Late");
    page.click("#save-guest");
    page.see(".play-status", "7 here");
    page.click("#undo-change");
    page.see(".play-status", "6 here");
    assert_eq!(hall.guest("Late"), Value::Null);
}

#[test]
fn the_missing_sheets_are_typed_in_a_row_from_the_keyboard() {
    let home = Home::default();
    let window = Window::open(&home);
    let hall = Hall::open(&window, 4);
    window.click("#next");
    window.click("dialog .primary");
    window.click("#resume-play");
    window.wait_for("[data-next=call-time]");
    window.click("#next");
    window.click("dialog .primary");
    window.see("#next", "4 missing sheets");

    window.click("#next");
    window.see("dialog h2", "Table 1");
    window.press(&format!("2 4 8 16 30     2*      444426{}", keys::ENTER));
    window.see("dialog h2", "Table 2");
    assert_eq!(hall.towels(0), ["Guest 0: 30", "Guest 1: 2", "Guest 2: 0"]);
    assert_eq!(hall.table(0)["champion"]["name"], "Guest 1");
    window.click("#skip-sheet");
    window.see("dialog h2", "Table 3");
    window.click("#only-champion");
    window.press(&[keys::DOWN, keys::ENTER, keys::ENTER].concat());
    window.see("dialog h2", "Table 4");
    window.press(&[keys::ENTER, keys::ENTER].concat());
    window.see("#next", "Enter the last sheet");
    for (table, champion) in [(2, "Guest 7"), (3, "Guest 9")] {
        let table = hall.table(table);
        assert_eq!((&table["champion"]["name"], &table["onlyChampion"]), (&json!(champion), &json!(true)));
    }

    window.press(&format!("/Table 2{}", keys::ENTER));
    window.see("dialog h2", "Table 2");
    hall.save_despite("62 prizes are left over.Nobody is marked as champion.");
    window.wait_for("[data-next=open-contests]");
    window.click("#game-2");
    window.see(".typed-over", "handed out at the table");
    assert!(!window.texts(".settlement")[0].contains("Left over"));
}

#[test]
fn a_sheet_starts_from_the_throws_keeps_up_with_its_table_and_is_withdrawn() {
    let home = Home::default();
    let page = Browser::open(&home);
    let hall = Hall::open(&page, 1);
    hall.throw(0, "412235");
    page.click("#sheet-0");
    page.fill("tbody tr:nth-child(3) [data-tier=yixiu]", "5");
    assert_eq!(page.texts("input[data-tier=yixiu]"), ["1", "", "5"]);
    hall.throw(0, "412235");
    page.click("#save");
    page.see(".sheet-warning", "The table changed");
    assert_eq!(page.texts("input[data-tier=yixiu]"), ["1", "1", "5"]);
    hall.save_despite("55 prizes are left over");

    page.click("#sheet-0");
    page.click("#add-latecomer");
    page.fill("#guest-name", "Late");
    page.click("#save-guest");
    page.fill("tbody tr:nth-child(4) [data-tier=yixiu]", "2");
    hall.save_despite("53 prizes are left over");
    assert_eq!(hall.towels(0), ["Guest 0: 1", "Guest 1: 1", "Guest 2: 5", "Late: 2"]);

    page.click("#game-0");
    page.click("#correct");
    page.click(".score-sheet #withdraw");
    page.click("dialog.narrow .primary");
    page.wait_for("#carry-on");
    assert_eq!(hall.towels(0)[..3], ["Guest 0: 1", "Guest 1: 1", "Guest 2: 0"]);
    page.click("#back");
    page.wait_for("#table-0[data-state=playing]");
}

#[test]
fn a_recorded_throw_does_not_pass_to_whoever_beat_it_on_paper() {
    let home = Home::default();
    let page = Browser::open(&home);
    Hall::open(&page, 1).throw(0, "444426");
    page.click("#sheet-0");
    page.click("#holder-1");
    assert_eq!(page.texts("#title-dice"), [""]);
    page.click("#holder-0");
    assert_eq!(page.texts("#title-dice"), ["444426"]);
}

#[test]
fn a_contest_is_typed_in_restarted_and_cancelled_beside_the_tables_own_sheet() {
    let home = Home::default();
    let page = Browser::open(&home);
    let hall = Hall::open(&page, 1);
    hall.throw(0, "412235");
    hall.call("call_time", json!({}));
    page.click("[data-next=open-contests] #next");
    page.click("#begin");
    page.click("#contest-sheet-0");
    page.wait_for(".score-sheet");
    page.press(&[keys::DOWN, keys::ENTER, keys::ENTER].concat());
    page.see("#table-0", "Guest 1");

    page.click("#sheet-0");
    page.wait_for(".score-sheet");
    assert_eq!(page.texts("input[data-tier=yixiu]"), ["1", "", ""]);
    page.click("#holder-0");
    page.click("#save");
    page.see(".sheet-warning", "Guest 1 won this table’s contest");
    page.press(keys::ESCAPE);
    page.click("dialog.narrow .primary");
    page.click("#restart-contest-0");
    page.click("#begin");
    page.wait_for("#table-0[data-state=waiting]");
    page.click("#undo-change");
    page.see("#table-0", "Guest 1");
    page.click("#game-0");
    page.see(".banquet-note", "Guest 1 became this table’s champion");

    hall.go("play");
    page.click("#cancel-contest-0");
    page.click("dialog .primary");
    page.wait_for("#open-contest-0");
    assert_eq!(hall.table(0)["champion"], Value::Null);
}

#[test]
fn a_large_hall_is_drawn_a_page_at_a_time() {
    let home = Home::default();
    let page = Browser::open(&home);
    let hall = Hall::open(&page, 45);
    assert_eq!(page.texts(".play-table").len(), 40);
    page.click("#page-on");
    assert_eq!(page.texts(".play-table h3"), ["Table 41", "Table 42", "Table 43", "Table 44", "Table 45"]);
    hall.throw(43, "444426");
    page.see("#table-43", "Guest 129");
    hall.call("call_time", json!({}));
    page.click("#table-filter [value=done]");
    assert_eq!(page.texts(".play-table h3"), ["Table 44"]);
}

#[test]
fn the_desk_ticks_off_only_what_was_on_show_and_follows_a_corrected_result() {
    let home = Home::default();
    let window = Window::open(&home);
    let hall = Hall::open(&window, 2);
    hall.throw(0, "412235 412235 122335 412235");
    hall.go("desk");
    let collected = || hall.call("prize_desk", json!({}))["items"][0]["collected"].take();

    window.press(&format!("Guest{}", keys::ENTER));
    window.see("#desk-card", "2×Towel");
    window.see(".desk-caveat", "still to come");
    assert!(!window.texts(".prize-desk")[0].contains("77"));
    assert_eq!(collected(), 0);
    window.press(keys::ENTER);
    window.see("#settled", "Everything is collected");
    assert_eq!(collected(), 2);
    window.click("#undo-change");
    window.click("#more-table-0-yixiu");
    window.see(".desk-some", "1 / 2");
    window.click("#take-table-0-yixiu");
    window.wait_for("#settled");

    window.press(keys::ESCAPE);
    window.wait_for(".desk-idle");
    assert_eq!(window.texts(".desk-person strong"), ["Guest 1"]);
    assert_eq!(window.texts(".desk-items li > .fine"), ["1 / 3"]);
    let game = hall.game(0);
    window.invoke("undo", json!({ "gameId": game["id"], "revision": game["revision"] })).unwrap();
    window.see(".desk-people", "1 to give back");
    window.press("E100");
    window.see(".owed", "Took 2, but the corrected result gives 1");
    window.click(".give-back");
    window.see("#settled", "Had already collected everything");
}

#[test]
fn a_second_desk_is_merged_in() {
    let (here, there) = (Home::default(), Home::default());
    let (out, back) = (here.path().join("out.sqlite3"), here.path().join("back.sqlite3"));
    let window = Window::open(&here);
    let hall = Hall::open(&window, 1);
    hall.throw(0, "412235 412235");
    hall.go("desk");
    window.click("#second-desk");
    window.choose_file("#back-up", &out);
    window.see("dialog", "Saved as");

    there.app().merge(&out).unwrap();
    let tick = json!({ "id": hall.id, "guest": 1, "counts": { "table 0 yixiu": 1 } });
    assert!(there.cli().args(["call", "collect", &tick.to_string()]).output().unwrap().status.success());
    there.app().back_up_to(&back).unwrap();
    window.choose_file("#merge", &back);
    window.wait_for(".merge-report");
    assert_eq!(window.texts(".desk-person strong"), ["Guest 0"]);
}
