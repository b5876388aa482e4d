//! The shelf, and each of its games.

use serde_json::{Value, from_value, json};

use super::Studio;

pub(super) fn camel(studio: &Studio) {
    let window = &studio.window;
    studio.visit("shelf", "shelf");
    studio.visit("camel", "camel-start");
    let places = [("white", 9), ("red", 9), ("green", 9), ("blue", 8), ("yellow", 6), ("purple", 6), ("black", 13)];
    for (camel, space) in places {
        window.invoke("camel_step", json!({ "step": "place", "camel": camel, "space": space, "height": 9 })).unwrap();
    }
    window.go("camel");
    ["#tile-11", "#roll-purple-1", "#ticket-green", "#tile-14"].iter().for_each(|tap| {
        window.click(tap);
        window.wait_until_gone("[aria-busy]");
    });
    window.click("#tile-14[data-tile]");
    window.wait_for("[data-tile=minus]");
    studio.shoot("camel");
    window.click("#chance-blue-0");
    window.wait_for(".sequence");
    studio.shoot("camel-drill-down");
}

pub(super) fn doudizhu(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let app = home.app();
    studio.visit("doudizhu", "doudizhu-setup");
    let names: Vec<_> = look.players.iter().cycle().take(3).collect();
    let id = app.new_doudizhu(&from_value(json!({ "players": names })).unwrap()).unwrap().game.id;
    let act = |actions: Value| {
        for action in actions.as_array().unwrap() {
            app.doudizhu_act(&app.doudizhu(&id).unwrap().game.at(), &from_value(action.clone()).unwrap()).unwrap();
        }
    };
    let visit = |name: &str| studio.visit(&format!("doudizhu/{id}"), name);
    for (hand, winner) in ["landlord", "farmers", "landlord", "landlord", "farmers"].into_iter().enumerate() {
        let tally =
            json!({ "bombs": hand % 2, "hardBombs": 0, "rocket": hand == 3, "plays": [2, 2, 2], "winner": winner });
        let hand = json!({ "landlord": hand % 3, "bid": 3 - hand % 3, "robs": 0, "doubled": [hand == 1, false, false], "tally": tally });
        act(json!([{ "action": "quick", "hand": hand }, { "action": "settle" }, { "action": "book" }]));
    }
    visit("doudizhu-idle");
    studio.shoot_dialog("#quick", "doudizhu-quick");
    studio.shoot_dialog("#stand-in", "doudizhu-customs");
    act(json!([{ "action": "open-history" }]));
    visit("doudizhu-history");
    studio.shoot_dialog("#print", "doudizhu-paper");
    act(
        json!([{ "action": "close-history" }, { "action": "deal", "first": 0 }, { "action": "bid", "seat": 0, "points": 1 }]),
    );
    visit("doudizhu-bidding");
    act(json!([{ "action": "bid", "seat": 1, "points": 3 }, { "action": "rob", "seat": 2 }]));
    visit("doudizhu-leading");
    act(json!([
        { "action": "double", "seat": 0 },
        { "action": "play", "seat": 2, "cards": [7, 7, 7, 8, 8, 8, 3, 3, 10, 10] },
        { "action": "pass", "seat": 0 },
    ]));
    window.go(&format!("doudizhu/{id}"));
    window.press("sb");
    window.wait_for(".verdict b");
    studio.shoot("doudizhu-playing");
    let tally = json!({ "bombs": 3, "hardBombs": 0, "rocket": true, "plays": [0, 0, 2], "winner": "landlord" });
    let hand = json!({ "landlord": 2, "bid": 3, "robs": 1, "doubled": [true, true, true], "tally": tally });
    act(json!([{ "action": "restart" }, { "action": "quick", "hand": hand }]));
    visit("doudizhu-hand-over");
}

pub(super) fn twenty_four(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let app = home.app();
    studio.visit("twenty-four", "twenty-four-setup");
    let names: Vec<_> = look.players.iter().take(3).collect();
    let new = json!({ "players": names, "computers": ["medium"], "seconds": 0, "seed": 3 });
    let id = app.new_twenty_four(&from_value(new).unwrap()).unwrap().game.id;
    let play_until = |is_enough: &dyn Fn(usize, bool) -> bool| loop {
        let round = app.twenty_four(&id).unwrap();
        let Some(turn) = round.turn else { break };
        let is_computer = round.game.players[turn].computer.is_some();
        let action = match app.twenty_four_hint(&round.game.at()).ok().and_then(|hint| hint.best) {
            _ if is_enough(round.turns.len(), is_computer) => break,
            _ if is_computer => json!({ "action": "computer-move" }),
            Some(best) => json!({ "action": "move", "chosen": { "move": "play", "expression": best.expression } }),
            None => json!({ "action": "time-out" }),
        };
        app.twenty_four_act(&round.game.at(), &from_value(action).unwrap()).unwrap();
    };
    play_until(&|turns, is_computer| turns >= 6 && !is_computer);
    studio.visit(&format!("twenty-four/{id}"), "twenty-four-covered");
    window.click("#next");
    ["#hint", "[data-sign='(']", "#card-0", "[data-sign='+']", "#card-2"].iter().for_each(|tap| window.click(tap));
    window.wait_for("#card-2[aria-pressed=true]");
    studio.shoot("twenty-four");

    studio.shoot_dialog("#phones", "invite-off");
    if window.edition().is_none() {
        window.switch_phones_on();
        studio.shoot("invite");
        studio.close_dialog();
    }
    window.go("shelf");
    window.bring_home();
    play_until(&|_, _| false);
    studio.visit(&format!("twenty-four/{id}"), "twenty-four-over");
    studio.visit("yearbook", "yearbook-cards");
}
