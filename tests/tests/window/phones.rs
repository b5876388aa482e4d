//! The real window with real Chromium pages, over loopback.

use bobing_tests::{Home, Phone, Window, eventually, keys};
use serde_json::json;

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
