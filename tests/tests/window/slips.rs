//! A referee's slips at the table, and what the table must go on showing.

use bobing_tests::{Browser, Home, Page, keys};
use serde_json::{Value, json};

fn winners_only(mut new: Value, throws: &str) -> Home {
    let home = Home::with_preferences(json!({ "pace": "instant", "winnersOnly": true }));
    new["realDice"] = json!(true);
    home.play(new, throws);
    home
}

fn big_table(seats: usize) -> Value {
    let players: Vec<String> = (1..=seats).map(|number| format!("Tita Maria Concepcion {number}")).collect();
    json!({ "players": players, "customs": ["big-table", "carry"], "rules": "philippines" })
}

fn too_wide(page: &Page, selector: &str) -> Value {
    let nodes = format!("[...document.querySelectorAll({})]", json!(selector));
    page.run(&format!(
        "return {nodes}.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.textContent)"
    ))
}

#[test]
fn digits_that_are_no_seat_in_play_pay_nobody() {
    let home = winners_only(big_table(14), "");
    let page = Browser::open(&home);
    page.click("#correct-6");
    page.click("#sitting-out");
    page.see(".players", "away");
    page.press(keys::ESCAPE);
    page.wait_until_gone("dialog");
    for (presses, refusal) in [
        ("15q", "no seat 15"),
        ("1234560q", "digits are seat"),
        ("20q", "no seat 20"),
        ("7q", "…7 is sitting out"),
        ("15z444412q", "digits are seat"),
    ] {
        page.press(presses);
        page.see(".notice", refusal);
    }
    page.press("14y");
    page.see(".result strong", "3rd prize with 6th prize");
    assert_eq!((home.latest_game().rolls, home.latest_game().players[13].prizes.total()), (13, 2));
}

#[test]
fn a_crowded_table_keeps_its_words_whole_on_a_small_tv() {
    let home = winners_only(big_table(20), "");
    let page = Browser::open_at(&home, (900, 600));
    page.press("y");
    page.see(".log .what", "3rd prize with 6th prize");
    assert_eq!(page.run("return document.querySelector('.log .who').clientWidth > 70"), json!(true));
    page.press("f");
    page.wait_for("[data-tv] .table");
    assert_eq!(too_wide(&page, ".turn h2, .pad-tools"), json!([]));
    page.wait_until("document.querySelector('.call .left').checkVisibility()");
}

#[test]
fn a_capped_contest_shows_its_round_its_leader_and_the_winning_throw() {
    let new = json!({ "players": ["Ana", "Ben", "Grandma"], "ending": "title-contest", "laps": 2 });
    let home = winners_only(new, "");
    let page = Browser::open(&home);
    page.see(".turn", "Round 1 of 2");
    page.press("n");
    page.see(".crown", "The best throw of this round");
    page.press("112235123356");
    page.see(".crown", "To beat: 20 points");
    page.see(".crown strong", "Ben");
    page.glimpse(
        "document.querySelector('.result[data-award=crowned] strong')?.textContent.includes('20 points')",
        || page.press("112235"),
    );
}

#[test]
fn a_champion_noted_wrongly_is_put_right_later() {
    let home = winners_only(json!({ "players": ["Ana", "Ben"] }), "444466 412235 412235");
    let page = Browser::open(&home);
    page.click("#host");
    page.click("#mend-crown");
    page.fill("#champion-faces", "444123");
    page.click("#save-champion");
    page.see(".host-mend", "not a champion’s throw");
    page.fill("#champion-faces", "444412");
    page.click("#save-champion");
    page.see(".host-change", "Ana’s 444466 was noted wrongly · The host made Ana champion with 444412");
    assert_eq!(page.texts(".host-title li .fine"), ["Named by the host"]);
    page.click("#host-undo");
    page.see(".host-title li .fine", "Sìhóng");
}

#[test]
fn joining_with_no_name_or_a_seated_one_asks_first() {
    let home = winners_only(json!({ "players": ["Ana", "Ben"] }), "");
    let page = Browser::open(&home);
    page.click("#host");
    page.click("#join");
    page.see("dialog.narrow", "Player 3");
    page.click_text("Cancel");
    page.wait_until_gone("dialog.narrow");
    page.fill("#newcomer", "ben ");
    page.click("#join");
    page.see("dialog.narrow", "Ben has seat 2 already");
    assert_eq!(home.latest_game().players.len(), 2);
    page.click_text("Seat another");
    page.wait_for("#host-seat-2");
}

#[test]
fn the_ornaments_leave_set_up_nothing_to_scroll() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.wait_for(".scene");
    page.run("document.querySelector('#start').scrollIntoView({ block: 'start' })");
    assert_eq!(page.run("return document.querySelector('.top-bar').getBoundingClientRect().top"), json!(0));
}
