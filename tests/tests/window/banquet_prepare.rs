//! Preparing a banquet: its details and prizes, the seating, a revised roster, and the cards that go out of date.

use bobing_tests::{Browser, Home, Page, Window, keys};
use serde_json::{Value, from_value, json};

/// Guest 0, Guest 1 and so on, `size` to a table in that order.
fn banquet(home: &Home, people: usize, size: usize) -> String {
    let guest = |n: usize| json!({ "name": format!("Guest {n}"), "table": (n / size + 1).to_string() });
    let people: Vec<Value> = (0..people).map(guest).collect();
    let game = json!({ "players": [], "title": "Moon dinner 2019", "date": "2019-09-13" });
    let new = json!({ "people": people, "seating": { "by": "roster" }, "game": game });
    home.app().new_banquet(&from_value(new).unwrap()).unwrap()
}

fn details(page: &Page, id: &str) -> Value {
    page.invoke("banquet", json!({ "id": id, "limit": 0 })).unwrap()["details"].take()
}

fn names_at(page: &Page, table: usize) -> Vec<String> {
    page.texts(&format!("#table-{table} .guest > span"))
}

fn save(page: &Page) {
    page.click("#save");
    page.wait_until_gone("dialog");
}

fn start(page: &Page) {
    page.click("#next");
    page.click("dialog .primary");
    page.wait_for("[data-step=play]");
}

#[test]
fn details_and_prizes_are_planned_corrected_after_the_start_and_taken_into_next_year() {
    let home = Home::default();
    let id = banquet(&home, 12, 4);
    let page = Browser::open(&home);
    page.go(&format!("banquet/{id}"));
    page.click("#edit-details");
    page.fill("#organisation", "<b>Tan</b> & Sons");
    page.fill("#date", "Friday");
    page.click("#save");
    page.wait_for("#date[aria-invalid]");
    page.fill("#date", "2019-09-14");
    page.click("[value=real]");
    save(&page);
    page.see("#invitation", "<b>Tan</b> & Sons");
    page.see("#invitation", "Real dice");
    page.see(".banquet-head", "14 September 2019");

    page.click("#edit-prizes");
    page.click("#propose");
    page.see(".field-error", "Give a budget first");
    page.fill("#item-zhuangyuan", "Rice cooker");
    page.fill("#price-place-1", "300");
    page.fill("#budget", "3,180");
    page.click("#propose");
    // 2,880 is left for three tables, which is 160 for each of a table's six tiers.
    assert_eq!(page.texts(".planner tbody:first-of-type .price"), ["160", "80", "40", "20", "10", "5"]);
    assert_eq!(page.texts("#buy-yixiu"), ["96"]);
    save(&page);
    page.see("#prizes", "¥3,180");

    page.click("#edit-terms");
    page.click("[value=philippines]");
    page.click("#save-terms");
    page.see("#invitation", "Philippine rules");
    start(&page);
    page.click("#step-prepare");
    page.click("#edit-prizes");
    page.wait_for("#count-yixiu:disabled");
    assert_eq!(page.texts("#item-zhuangyuan"), ["Rice cooker"]);
    page.fill("#price-zhuangyuan", "170.5");
    save(&page);
    page.see("#prizes .misfit", "₱31.50 over ₱3,180");

    page.click("#again");
    page.wait_for("#create");
    assert!(!page.texts("#title")[0].contains("2019"));
    page.click("#create");
    page.wait_for("[data-next=start]");
    assert_eq!(names_at(&page, 2), ["Guest 8", "Guest 9", "Guest 10", "Guest 11"]);
    let copy = home.app().banquets().unwrap().remove(0);
    assert_ne!(copy.id, id);
    assert_eq!(details(&page, &copy.id), details(&page, &id));
}

#[test]
fn the_seating_is_changed_by_hand_and_drawn_around_those_who_stay() {
    let home = Home::default();
    let id = banquet(&home, 12, 4);
    let window = Window::open(&home);
    window.go(&format!("banquet/{id}"));
    window.click("#add-table");
    window.fill("#table-name", "Head table");
    window.click("#reserved");
    save(&window);
    window.click("#guest-0");
    window.click("#here-3");
    window.see("#table-3", "too few");
    window.click("#next");
    window.see(".notice.error", "A table takes 2 to 12 people");
    window.wait_until_gone("#table-0");
    assert!(!home.app().banquet(&id).unwrap().summary.started);
    window.click("#misfits");
    window.click("#guest-1");
    window.click("#here-3");
    window.wait_until_gone("#misfits");

    window.click("#guest-2");
    window.click("#swap");
    window.click("#guest-4");
    assert_eq!(names_at(&window, 0), ["Guest 3", "Guest 4"]);
    window.click("#undo");
    assert_eq!(names_at(&window, 0), ["Guest 2", "Guest 3"]);
    window.click("#guest-5");
    window.click("#pin");
    window.click("#guest-9");
    window.click("#make-captain");
    window.click("#guest-3");
    window.press(keys::ESCAPE);
    window.click("#reseat");
    window.click("#draw");
    window.wait_until_gone("dialog");
    assert_eq!(names_at(&window, 3), ["Guest 0", "Guest 1"]);
    window.see("#table-1 #guest-5", "Pinned");
    window.see("#table-2 #guest-9", "Captain");

    window.click("#edit-table-3");
    window.click("#own-prizes");
    window.fill("#count-yixiu", "4");
    window.fill("#table-name", "2");
    window.click("#save");
    window.see(".field-error", "already");
    window.fill("#table-name", "Elders");
    save(&window);
    start(&window);
    let app = home.app();
    let head = app.game(&app.banquet(&id).unwrap().tables[3].game_id).unwrap();
    assert_eq!(head.pool[bobing_rules::Tier::Yixiu], 4);

    window.click("#step-prepare");
    window.click("#guest-5");
    window.click("#here-3");
    window.wait_for("#table-3 #guest-5");
    assert_eq!(app.game(&head.id).unwrap().players.len(), 3);
    window.click("#reopen");
    window.click("dialog .primary");
    window.wait_for("[data-next=start]");
    assert_eq!(names_at(&window, 3), ["Guest 0", "Guest 1", "Guest 5"]);
}

#[test]
fn a_revised_roster_is_shown_before_it_is_taken_and_names_the_cards_to_reprint() {
    let home = Home::default();
    let id = banquet(&home, 9, 3);
    let page = Browser::open(&home);
    page.go(&format!("banquet/{id}"));
    page.run("window.print = () => {}");
    page.click("#table-cards");
    page.wait_for(".preview");
    page.press(keys::ESCAPE);
    assert_eq!(page.invoke("cards_to_reprint", json!({ "id": id })).unwrap()["printed"], false);
    page.click("#table-cards");
    page.click("#print-now");
    page.see("#papers", "up to date");
    page.press(keys::ESCAPE);

    let kept: String = (0..8).map(|n| format!("Guest {n}\t{}\n", n / 3 + 1)).collect();
    page.click("#revise");
    page.fill("#pasted", &format!("Name\tTable\n{kept}Newcomer\t3"));
    page.click("#compare");
    page.see("#came", "Newcomer");
    page.see("#went", "Guest 8");
    assert_eq!(home.app().banquet_guests(&id).unwrap()[8].name, "Guest 8");
    page.click("#apply");
    page.wait_until_gone("dialog");
    assert_eq!(names_at(&page, 2), ["Guest 6", "Guest 7", "Newcomer"]);

    page.click("#reprint");
    assert_eq!(page.texts("#to-reprint li"), ["Table 3"]);
    page.click("#print-these");
    page.see(".preview", "Newcomer");
    assert!(!page.texts(".preview")[0].contains("Guest 0"));
    page.click("#print-now");
    page.see("#papers", "up to date");
}

#[test]
fn a_large_hall_draws_only_what_is_in_view_and_anyone_can_be_moved_across_it() {
    let home = Home::default();
    let id = banquet(&home, 3000, 10);
    let page = Browser::open(&home);
    page.go(&format!("banquet/{id}"));
    page.click("#guest-0");
    page.run("document.querySelector('main').scrollTop = 1e6");
    page.wait_for("#table-299");
    page.wait_until_gone("#table-0");
    assert!(page.texts(".hall-table").len() <= 32);
    page.fill("#find-table", "Guest 1504");
    page.click("#here-150");
    page.wait_for("#table-150 #guest-0");
    assert_eq!(page.texts(".hall-table h3"), ["Table 151"]);
}
