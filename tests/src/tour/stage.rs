//! A ranked game, and a banquet's final, lucky draw and projector.

use serde_json::{Value, json};

use super::Studio;

const THROWS: [&str; 7] = ["441235", "122356", "444123", "412355", "222235", "665532", "123456"];

pub(super) fn ranked(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    window.click("#terms");
    window.click("[value=ranked]");
    studio.shoot("terms-ranked");
    window.click("#save-terms");
    window.wait_until_gone("dialog");

    let throws: Vec<&str> = THROWS.into_iter().cycle().take(look.players.len() * 2 + 1).collect();
    let game = home.play(json!({ "players": look.players, "ending": "ranked", "laps": 3 }), &throws.join(" "));
    studio.visit(&format!("table/{}", game.id), "table-ranked");
    studio.shoot_dialog("#rules", "rules-ranked");
    studio.shoot_dialog("#host", "host-ranked");
    let game = home.play_seeded(json!({ "players": look.players, "ending": "ranked", "laps": 3 }), 4);
    studio.visit(&format!("game/{}", game.id), "game-ranked");
}

pub(super) fn stage(studio: &Studio) {
    let Studio { look, window, .. } = studio;
    let (names, tables) = (look.big_table(), 14);
    let guest = |n: usize| json!({ "name": names[n / 2 + n % 2 * 6], "table": (n / 2 + 1).to_string() });
    let people: Vec<Value> = (0..tables * 2).map(guest).collect();
    let game = json!({ "players": [], "title": look.title("中秋晚宴") });
    window.wait_until_ready();
    let id = window.invoke("new_banquet", json!({ "people": people, "seating": { "by": "roster" }, "game": game }));
    let id = id.unwrap().as_str().unwrap().to_owned();
    let call = |command: &str, mut arguments: Value| {
        arguments["id"] = json!(id);
        window.invoke(command, arguments).unwrap()
    };
    let play = |table: &Value, command: &str, mut arguments: Value| {
        let mut game = window.invoke("game", json!({ "gameId": table["gameId"] })).unwrap();
        (arguments["gameId"], arguments["revision"]) = (game["id"].take(), game["revision"].take());
        window.invoke(command, arguments).unwrap();
    };
    let (host, projector) = (format!("banquet/{id}/final"), format!("projector/{id}"));
    let show = |scene: Value, name: &str| {
        window.go(&host);
        call("set_scene", json!({ "scene": scene }));
        studio.visit(&projector, name);
    };

    let item = if look.is_crowded() { "扫地机器人 in a gift box, with a ribbon" } else { "扫地机器人" };
    let prize = json!({ "item": item, "price": "1999" });
    call("edit_banquet", json!({ "organisation": look.title("金桂贸易"), "finalPrizes": [prize, prize, prize] }));
    studio.visit(&host, "final-not-yet");
    window.click("#projector");
    window.wait_for("#scene-countdown");
    studio.shoot("scenes");
    window.click("#scene-countdown");
    window.wait_for("#countdown-minutes");
    studio.shoot("scene-countdown");
    window.click("#start-countdown");
    window.wait_for("#scene-countdown[aria-pressed=true]");
    studio.visit(&projector, "projector-countdown");
    for scene in ["welcome", "rules", "draw", "final"] {
        show(json!({ "show": scene }), &format!("projector-{scene}"));
    }

    call("start_banquet", json!({}));
    let tables = call("banquet", json!({}))["tables"].take();
    for table in tables.as_array().unwrap() {
        play(table, "enter_result", json!({ "holder": 0, "dice": "444426" }));
    }
    show(Value::Null, "projector-tables");
    studio.visit(&host, "final-plan");
    studio.shoot_dialog("#next", "final-terms");

    call("advance_final", json!({ "ending": "ranked", "laps": 1 }));
    play(&tables[0], "enter_result", json!({ "holder": 1 }));
    studio.visit(&host, "final-out-of-date");
    call("redraw_final", json!({ "ending": "ranked", "laps": 1 }));
    for round in 0..2 {
        let heats = call("banquet", json!({}))["finals"][round].take();
        for heat in heats.as_array().unwrap() {
            for (seat, faces) in THROWS.iter().take(heat["players"].as_u64().unwrap() as usize).enumerate() {
                if seat == 1 && heat["number"] == 0 {
                    studio.visit(&projector, &format!("projector-heat-{round}"));
                    window.go(&host);
                }
                play(heat, "roll", json!({ "dice": faces.bytes().map(|face| face - b'0').collect::<Vec<_>>() }));
            }
        }
        if round == 0 {
            studio.visit(&projector, "projector-through");
            window.go(&host);
            call("advance_final", json!({ "ending": "ranked", "laps": 1 }));
        }
    }
    studio.visit(&projector, "projector-podium");

    call("draw_lucky", json!({ "seen": 0, "item": item, "price": "88", "count": 5 }));
    window.wait_until("document.querySelectorAll('[data-won]').length === 5");
    studio.shoot("projector-winners");
    window.go(&host);
    window.wait_until_gone("#lucky-suspense");
    studio.shoot("final-podium");
    studio.shoot_dialog(".lucky-draw .icon-button", "lucky-correct");
}
