//! One banquet on which everything goes wrong, in the real window and with a captain's phone.

use bobing_tests::{Home, Phone, Window, keys};
use serde_json::{Value, from_value, json};

fn call(window: &Window, id: &str, command: &str, mut arguments: Value) -> Value {
    arguments["id"] = json!(id);
    window.invoke(command, arguments).unwrap()
}

fn confirm_next(window: &Window, next: &str) {
    window.click(&format!("[data-next={next}] #next"));
    window.click("dialog .primary");
}

/// The row of sums in the settlement's `nth` table, without its blanks.
fn totals(window: &Window, nth: usize) -> Vec<String> {
    let rows = "[...document.querySelectorAll('.preview .paper-sum')].map((cell) => [...cell.parentNode.cells])";
    let cells = window.run(&format!("return {rows}[{nth}].slice(1).map((cell) => cell.textContent).filter(Boolean)"));
    from_value(cells).unwrap()
}

#[test]
fn a_night_of_slips_lost_wifi_and_a_crash_ends_with_every_prize_accounted_for() {
    let home = Home::with_preferences(json!({ "pace": "instant" })).with_own_port();
    let guest = |n: usize| json!({ "name": format!("Guest {n}"), "group": "R&D", "table": (n / 3 + 1).to_string() });
    let people: Vec<Value> = (0..12).map(guest).collect();
    let new = json!({ "people": people, "seating": { "by": "roster" }, "game": { "players": [], "realDice": true } });
    let id = &home.app().new_banquet(&from_value(new).unwrap()).unwrap();
    let window = Window::open(&home);
    window.go(&format!("banquet/{id}"));

    // The prizes are priced, two guests swap, and play starts too early.
    window.click("#edit-prizes");
    window.fill("#item-yixiu", "Towel");
    window.fill("#price-yixiu", "2");
    window.fill("#price-place-1", "300");
    window.click("#save");
    window.wait_until_gone("dialog");
    confirm_next(&window, "start");
    window.click("#step-prepare");
    window.click("#reopen");
    window.click("dialog .primary");
    window.wait_for("[data-next=start]");
    window.click("#guest-8");
    window.click("#swap");
    window.click("#guest-11");
    confirm_next(&window, "start");
    window.wait_for("[data-step=play]");

    // One stays away, and the first table's captain seats a latecomer.
    window.click("#find-guest");
    window.fill("#guest-search", "Guest 5");
    window.click("#absence-5");
    window.press(keys::ESCAPE);
    let captain = Phone::open_small(&window.invite_phones(), "en");
    captain.click("#tab-guests");
    captain.fill("#latecomer", "Late");
    captain.click("#add-latecomer");
    window.see(".play-status", "12 here, one no-show");
    captain.click("#tab-throws");
    captain.click("[data-call=yixiu]");
    captain.see(".captain-turn", "Guest 1");

    // The host dies, and the captain goes on, with one slip.
    drop(window);
    ["yixiu", "sanhong"].iter().for_each(|tier| captain.click(&format!("[data-call={tier}]")));
    captain.click("#undo");
    captain.click("[data-call=erju]");
    captain.click("#title-faces");
    "444426".chars().for_each(|face| captain.click(&format!("[data-face='{face}']")));
    captain.see(".captain-turn", "waiting");
    let window = Window::open(&home);
    captain.reload();
    window.go(&format!("banquet/{id}/play"));
    window.see("#table-0", "Late");

    // Time is called, and one sheet gives only the champion. The final is drawn with another still missing.
    confirm_next(&window, "call-time");
    window.click("#sheet-1");
    window.wait_for(".score-sheet");
    window.press(&format!("2 4 8 16 30     2*      444411{}", keys::ENTER));
    window.wait_until_gone("dialog");
    window.click("#sheet-2");
    window.click("#only-champion");
    window.press(&[keys::DOWN, keys::ENTER, keys::ENTER].concat());
    window.wait_until_gone("dialog");
    window.click("#step-final");
    window.click("#draw-anyway");
    window.click("#seat-final");
    window.see("#final-lacks", "may be out of date");

    // The last table turns out to have no champion, and its contest comes too late for that final.
    window.click("#discard-final");
    window.click("dialog .primary");
    window.click("#step-play");
    window.click("#sheet-3");
    window.click("#save");
    window.see(".sheet-warning", "Nobody is marked as champion");
    window.click("#save");
    confirm_next(&window, "open-contests");
    window.click("#contest-sheet-3");
    window.wait_for(".score-sheet");
    window.press(&[keys::DOWN, keys::ENTER, keys::ENTER].concat());
    window.see("#table-3", "Guest 9");
    call(&window, id, "advance_final", json!({ "ending": "ranked", "laps": 1 }));

    // A sheet named the wrong champion.
    window.click("#sheet-1");
    window.click("#holder-0");
    window.click("#save");
    window.click("#step-final");
    window.see("#final-stale", "Should be in it: Guest 3");
    window.click("#keep-final");
    window.wait_until_gone("#final-stale");
    window.click("#unkeep-final");
    window.click("[data-next=redraw-final] #next");
    window.fill("#throws-each", "1");
    window.click("#seat-final");
    window.click("[data-next=play-final] #next");
    window.wait_for(".table");
    window.press("444123441235122356412235");
    window.wait_for(".settlement");
    window.click("#back");
    window.see(".podium [data-place='1']", "Late");

    // The first lucky winner has gone home, and the invoice is higher than was planned.
    window.fill("#lucky-item", "Kettle");
    window.fill("#lucky-price", "80");
    window.click("#draw-lucky");
    window.click(".lucky-again");
    window.wait_for(".lucky-draw .undone");
    let towels = json!({ "tier": "yixiu", "count": 32, "item": "Towel", "price": "2.50" });
    call(&window, id, "edit_banquet", json!({ "items": [towels] }));
    window.click("#step-desk");
    window.wait_for(".prize-desk");
    window.press(&format!("Guest 3{}", keys::ENTER));
    window.see("#desk-card", "30×Towel");
    window.press(keys::ENTER);
    window.see("#settled", "Everything is collected");

    // Four tables of 63, the final's prize and the kettle. The first table gave 4, and the last only its title.
    window.click("[data-next=hand-out] #next");
    window.see(".preview", "Champion of champions: Late");
    assert_eq!(totals(&window, 0), ["254", "133", "121", "700.00", "545.00"]);
    assert_eq!(totals(&window, 1), ["12", "133", "545.00"]);
    assert_eq!(totals(&window, 2), ["133", "545.00"]);
}
