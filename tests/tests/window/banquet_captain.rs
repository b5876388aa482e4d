//! A captain's phone, and the banquet's Phones dialog.

use bobing_app::play::Game;
use bobing_tests::{Home, Phone, Window, eventually, keys};
use serde_json::{from_value, json};

/// As when the Wi-Fi goes: the next request arrives but is never answered, and no new connection is made.
const CUT_AFTER_NEXT_REQUEST: &str = "const [Real, { send }] = [WebSocket, WebSocket.prototype];
    Real.prototype.send = function (text) {
        send.call(this, text);
        this.onmessage = null;
        window.WebSocket = class { close() {} };
        this.close();
    }";

/// The window at a banquet with tables of twelve.
fn banquet(tables: usize) -> (Home, Window, String) {
    let home = Home::default().with_own_port();
    let guest =
        |number: usize| json!({ "name": format!("客人{}", number + 1), "table": (number / 12 + 1).to_string() });
    let people: Vec<_> = (0..12 * tables).map(guest).collect();
    let new = json!({ "people": people, "seating": { "by": "roster" }, "game": { "players": [] } });
    let id = home.app().new_banquet(&from_value(new).unwrap()).unwrap();
    let window = Window::open(&home);
    window.go(&format!("banquet/{id}"));
    (home, window, id)
}

fn first_game(home: &Home, id: &str) -> Game {
    home.app().game(&home.app().banquet(id).unwrap().tables[0].own_game_id).unwrap()
}

#[track_caller]
fn await_game(home: &Home, id: &str, is_so: impl Fn(&Game) -> bool) -> Game {
    eventually(|| Some(first_game(home, id)).filter(&is_so).ok_or("the game is not as expected".into()))
}

fn call(captain: &Phone, calls: &[&str]) {
    calls.iter().for_each(|call| captain.click(&format!("[data-call={call}]")));
}

#[test]
fn a_captain_keeps_recording_through_a_lost_reply_a_reload_and_a_kill_of_the_host() {
    let (home, window, id) = banquet(2);
    let url = window.invite_phones();
    window.press(keys::ESCAPE);
    let captain = Phone::open_small(&url, "zh-CN");
    captain.inspect("waiting");
    captain.click("#tab-guests");
    captain.click("#attend-11");
    captain.see("h2.label", "在座 11 人");
    captain.inspect("captain-guests");
    captain.click("#tab-rules");
    captain.see(".captain-rules", "插金花");
    captain.inspect("captain-rules");
    captain.click("#tab-throws");
    window.invoke("start_banquet", json!({ "id": id })).unwrap();
    captain.wait_for(".calls");
    captain.places_in_view(".calls .call, #undo");
    captain.inspect("pad");

    captain.run(CUT_AFTER_NEXT_REQUEST);
    call(&captain, &["yixiu"]);
    captain.see(".link-status", "照常记");
    await_game(&home, &id, |game| game.rolls == 1);
    drop(window);
    call(&captain, &["erju", "sanhong", "duitang"]);
    (0..2).for_each(|_| captain.click("#undo"));
    captain.click("#title-faces");
    "444411".chars().for_each(|face| captain.click(&format!("[data-face='{face}']")));
    captain.see(".captain-turn", "3 条待发送");
    captain.places_in_view(".calls .call, #undo");
    captain.inspect("captain-offline");

    let _window = Window::open(&home);
    captain.reload();
    captain.see(".captain-turn", "客人4");
    let game = first_game(&home, &id);
    assert_eq!((game.rolls, game.players[0].prizes.yixiu, game.players[1].prizes.erju), (3, 1, 1));
    assert_eq!((game.players.len(), game.zhuangyuan.unwrap().seat.0), (11, 2));

    captain.click("#winners-only");
    captain.click("#winner-6");
    call(&captain, &["erju"]);
    captain.see("[data-call=erju] .left", "14");
    captain.places_in_view(".calls .call, #undo");
    captain.inspect("winners");
    (0..3).for_each(|_| captain.click("#undo"));
    captain.see("[data-call=erju] .left", "16");
    await_game(&home, &id, |game| game.rolls == 1);
}

#[test]
fn a_clash_is_shown_and_its_calls_go_into_the_game_or_onto_the_sheet() {
    let (home, window, id) = banquet(2);
    window.invoke("start_banquet", json!({ "id": id })).unwrap();
    let captain = Phone::open_small(&window.invite_phones(), "en");
    let note_unheard = |rolls: u32, later: &str| {
        captain.run(CUT_AFTER_NEXT_REQUEST);
        captain.click("#blank");
        await_game(&home, &id, |game| game.rolls == rolls);
        call(&captain, &[later]);
        captain.see(".captain-turn", "2 waiting");
    };
    note_unheard(1, "erju");
    home.app().roll(&first_game(&home, &id).at(), Some("412366".parse().unwrap())).unwrap();
    captain.reload();
    captain.see(".held-up", "客人2");
    captain.inspect("captain-clash");
    captain.click("#discard-calls");
    captain.click("#undo-discard");
    captain.click("#keep-calls");
    captain.see(".captain-turn", "客人4");
    assert_eq!(first_game(&home, &id).players[2].prizes.erju, 1);

    note_unheard(4, "sijin");
    window.invoke("call_time", json!({ "id": id })).unwrap();
    captain.reload();
    captain.see(".held-up", "The host ended the game");
    captain.click("#keep-calls");
    captain.click(".sheet-form tbody tr:nth-child(2) [type=radio]");
    captain.fill("#title-dice", "123456");
    captain.inspect("captain-sheet");
    captain.click("#send-sheet");
    captain.see(".held-up", "123456");
    captain.click("#keep-calls");
    captain.fill("#title-dice", "444426");
    captain.click("#send-sheet");
    captain.see(".sheet-state", "客人2");
    let game = first_game(&home, &id);
    assert_eq!((game.by_hand, game.players[2].prizes.erju, game.players[4].prizes.sijin), (true, 1, 1));
    captain.click("#withdraw-sheet");
    await_game(&home, &id, |game| !game.by_hand);

    captain.click("#tab-guests");
    captain.fill("#latecomer", "客人20");
    captain.click("#add-latecomer");
    captain.see("#listed-19", "Table 2");
    captain.inspect("captain-who");
    captain.click("#listed-19");
    captain.click("#take-back-19");
    captain.wait_until_gone("#attend-19");
}

#[test]
fn the_phones_dialog_shows_the_chosen_table_s_code_whether_or_not_it_has_a_sheet() {
    let (home, window, id) = banquet(12);
    window.invoke("start_banquet", json!({ "id": id })).unwrap();
    home.app().enter_result(&first_game(&home, &id).at(), from_value(json!({ "holder": 0 })).unwrap()).unwrap();
    let url_of = |table: usize| {
        let invitation = window.invoke("invitation", json!({ "kind": "banquet-table", "id": id, "table": table }));
        invitation.unwrap()["qr"]["url"].as_str().unwrap().to_owned()
    };
    assert_eq!(window.invite_phones(), url_of(0));
    window.fill("#invite-table", "11");
    window.see(".qr h3", "Table 11");
    assert_eq!(window.scan(".qr svg"), url_of(10));
    window.fill("#invite-table", "99");
    window.see(".qr", "No table");
    window.wait_until_gone(".qr svg");
    (0..2).for_each(|_| window.click("#invite-next"));
    window.see(".qr figcaption", url_of(0).split_once('#').unwrap().1);
}

#[test]
fn a_table_card_carries_its_captain_s_code() {
    let (_home, window, _) = banquet(2);
    let url = window.invite_phones();
    window.press(keys::ESCAPE);
    window.click("#table-cards");
    assert_eq!(window.scan("dialog .paper-code svg"), url);
    let millimetres = window.run("return document.querySelector('dialog .paper-card').offsetHeight * 25.4 / 96");
    assert!(millimetres.as_f64().unwrap() < 255.0, "a full table's card is {millimetres} mm tall, too much for Letter");
}
