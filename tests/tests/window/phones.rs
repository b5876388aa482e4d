//! The real window with real Chromium pages, over loopback.

use bobing_tests::{Home, Phone, Window, eventually, keys};
use serde_json::{from_value, json};

/// Drops the connection just after the next request has left, so that its answer is lost.
const LOSE_NEXT_ANSWER: &str = "const { send } = WebSocket.prototype;
    window.sent = 0;
    WebSocket.prototype.send = function (text) {
        send.call(this, text);
        if (window.sent++ === 0) this.close();
    }";

#[test]
fn guests_play_a_game_from_their_phones_through_a_drop_and_a_restart() {
    let home = Home::with_preferences(json!({ "pace": "instant" })).with_own_port();
    let pool = json!({ "yixiu": 4, "erju": 1, "sijin": 0, "sanhong": 0, "duitang": 0 });
    let game = home.play(json!({ "players": ["Ana", "阿嬷"], "pool": pool, "title": "中秋家宴" }), "");
    let window = Window::open(&home);
    let url = window.invite_phones();
    let [ana, grandma, late] = ["en", "zh-CN", "zh-TW"].map(|language| Phone::open(&url, language));
    window.see("#phone-count", "3");
    grandma.inspect("seats");
    ana.click("#sit-0");
    grandma.wait_until_gone("#sit-0");
    grandma.click("#sit-1");
    late.fill("#own-name", "<b>喆</b>");
    late.click("#join");
    window.see(".invited", "<b>喆</b>");
    window.press(keys::ESCAPE);
    ana.see(".players", "<b>喆</b>");
    ana.inspect("own-turn");
    let weight = "performance.getEntries().filter(({ name }) => !name.endsWith('.woff2'))
        .reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0)";
    ana.wait_until(&format!("{weight} > 300_000"));
    let bytes = ana.run(&format!("return {weight}"));
    assert!(bytes.as_u64().unwrap() < 500_000, "{bytes} bytes before fonts");

    ana.run(LOSE_NEXT_ANSWER);
    ana.click("#throw");
    ana.wait_until("window.sent === 2 && !document.querySelector('.link-status').textContent");
    grandma.wait_for("#throw:enabled");
    assert_eq!((home.latest_game().rolls, ana.texts(".notice")), (1, vec![]));
    grandma.flick(".bowl");
    window.see(".log .number", "2");
    let dice = json!(window.run("return document.querySelector('.bowl').getAttribute('aria-label')"));
    ana.wait_until(&format!("document.querySelector('.bowl').getAttribute('aria-label') === {dice}"));
    grandma.inspect("thrown");

    late.reload();
    late.wait_for("#throw:enabled");
    drop(window);
    late.see(".link-status", "Wi-Fi");
    late.inspect("host-gone");
    let window = Window::open(&home);
    late.wait_for(".link-status:empty");
    late.click("#throw");
    window.see(".log .number", "3");
    window.press("444411");
    ana.see(".turn", "4 throws");

    let set_real = |real| window.invoke("set_dice", json!({ "gameId": game.id, "real": real, "seat": 1 })).unwrap();
    set_real(true);
    grandma.see("#throw:disabled", "拿真骰子博");
    set_real(false);

    let phones = [&ana, &grandma, &late];
    phones
        .iter()
        .for_each(|phone| _ = phone.run("(await import('./core/preferences.js')).preferences.pace = 'instant'"));
    while let (Some(turn), rolls) = (home.latest_game().turn, home.latest_game().rolls) {
        phones[turn.0].click("#throw:enabled");
        eventually(|| (home.latest_game().rolls > rolls).then_some(()).ok_or("the throw is not stored".into()));
        phones[turn.0].wait_until_gone("#throw:enabled");
        assert_eq!(home.latest_game().rolls, rolls + 1);
    }
    window.wait_for(".screen.game");
    ana.see(".turn", "That’s the game!");
    ana.inspect("over");
    let won: u32 = ana.texts(".own .chip b").iter().map(|count| count.parse::<u32>().unwrap()).sum();
    assert_eq!(won, home.app().game(&game.id).unwrap().players[0].prizes.total());

    window.invoke("revoke_codes", json!({})).unwrap();
    ana.see("main", "the host has revoked it");
    ana.inspect("revoked");
}

#[test]
fn a_captain_records_a_banquet_table_and_the_overview_follows() {
    let home = Home::default().with_own_port();
    let people: Vec<_> = (1..=24).map(|number| json!({ "name": format!("客人{number}") })).collect();
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 12 }, "game": { "players": [] } });
    let id = home.app().new_banquet(&from_value(new).unwrap()).unwrap();
    let window = Window::open(&home);
    window.go(&format!("banquet/{id}"));
    let url = window.invite_phones();
    window.press(keys::ESCAPE);
    window.click("#table-cards");
    assert_eq!(window.scan("dialog .paper-code svg"), url);
    let millimetres = window.run("return document.querySelector('dialog .paper-card').offsetHeight * 25.4 / 96");
    assert!(millimetres.as_f64().unwrap() < 255.0, "a full table's card is {millimetres} mm tall, too much for Letter");
    window.press(keys::ESCAPE);

    let captain = Phone::open(&url, "zh-CN");
    captain.inspect("waiting");
    window.invoke("start_banquet", json!({ "id": id })).unwrap();
    window.go(&format!("banquet/{id}"));
    captain.wait_for(".calls");
    captain.inspect("pad");
    captain.click("#title-faces");
    "444426".chars().for_each(|face| captain.click(&format!("[data-face='{face}']")));
    window.see(".banquet-tables section:first-child strong", "客人");
    captain.wait_for("#undo:enabled");
    captain.click("#title-faces");
    captain.click("[data-face='3']");
    captain.inspect("captain");
    captain.click("#undo");
    captain.click("#undo");
    window.see(".banquet-tables section:first-child strong", "Vacant");

    let table = home.app().banquet(&id).unwrap().tables[0].game_id.clone();
    captain.click("#winners-only:enabled");
    captain.click("#winner-4");
    captain.click("[data-call=erju]");
    captain.see("[data-call=erju] .left", "15");
    captain.inspect("winners");
    let game = json!(home.app().game(&table).unwrap());
    assert_eq!((&game["rolls"], &game["players"][4]["prizes"]["erju"]), (&json!(5), &json!(1)));
    captain.click("#undo:enabled");
    captain.see(".notice", "的二举");
    captain.see("[data-call=erju] .left", "16");

    // A throw entered while the host is away waits for it, and no second one can be entered meanwhile.
    drop(window);
    captain.see(".link-status", "Wi-Fi");
    captain.click("#title-faces");
    "444411".chars().for_each(|face| captain.click(&format!("[data-face='{face}']")));
    captain.wait_for("#void:disabled");
    let _window = Window::open(&home);
    captain.wait_for("#void:enabled");
    assert_eq!(json!(home.app().banquet(&id).unwrap().tables[0].champion)["dice"], json!([4, 4, 4, 4, 1, 1]));
}
