//! A stored side game opens with its scores, even if the rules would now refuse what is in it.

use serde_json::{Value, json};

use crate::support::Caller;

fn store_log(caller: &Caller, entries: &[Value]) {
    let db = caller.database();
    for (revision, entry) in (1..).zip(entries) {
        db.execute("INSERT INTO card_events VALUES (1, ?, 0, ?)", (revision, entry.to_string())).unwrap();
    }
    db.execute("UPDATE card_games SET revision = ?", [entries.len() as u32]).unwrap();
}

fn quick_hand(bid: u8, bombs: u8) -> Value {
    let tally = json!({ "bombs": bombs, "hardBombs": 0, "rocket": false, "plays": [2, 2, 2], "winner": "landlord" });
    let hand = json!({ "landlord": 0, "bid": bid, "robs": 0, "doubled": [false, false, false], "tally": tally });
    json!({ "action": "quick", "hand": hand })
}

fn totals(sheet: &Value) -> Vec<i64> {
    sheet["standings"].as_array().unwrap().iter().map(|own| own["total"].as_i64().unwrap()).collect()
}

#[test]
fn a_sheet_opens_with_hands_and_plays_that_would_now_be_refused() {
    let caller = Caller::new();
    let id = caller.call("new_doudizhu", json!({ "players": ["", "", ""] }))["game"]["id"].clone();
    let play = |seat: usize, cards: &[u8]| json!({ "action": "play", "seat": seat, "cards": cards, "reading": null });
    let [settle, book] = ["settle", "book"].map(|action| json!({ "action": action }));
    let log = [
        quick_hand(4, 0),
        settle,
        book,
        json!({ "action": "deal", "first": 0 }),
        json!({ "action": "bid", "seat": 0, "points": 3 }),
        json!({ "action": "pass", "seat": 1 }),
        json!({ "action": "pass", "seat": 2 }),
        play(0, &[3, 5, 9]),
        play(1, &[14]),
        play(2, &[4]),
        play(7, &[4]),
    ];
    store_log(&caller, &log);

    let sheet = caller.call("doudizhu", json!({ "gameId": id }));
    assert_eq!(totals(&sheet), [24, -12, -12]);
    assert_eq!(sheet["inPlay"]["cardsLeft"], json!([17, 16, 16]));

    let act = |cards: &[u8]| {
        let mut action = play(0, cards);
        (action["gameId"], action["revision"]) = (id.clone(), log.len().into());
        caller.try_call("doudizhu_act", action)
    };
    assert_eq!(json!(act(&[3, 5, 9]).unwrap_err())["code"], "not-a-play");
    assert_eq!(act(&[10]).unwrap()["inPlay"]["cardsLeft"], json!([16, 16, 16]));
}

#[test]
fn a_booked_hand_keeps_the_score_that_it_was_booked_with() {
    let caller = Caller::new();
    let id = caller.call("new_doudizhu", json!({ "players": ["", "", ""] }))["game"]["id"].clone();
    let actions = [quick_hand(1, 1), json!({ "action": "settle" }), json!({ "action": "book" })];
    for (revision, mut action) in actions.into_iter().enumerate() {
        (action["gameId"], action["revision"]) = (id.clone(), revision.into());
        caller.call("doudizhu_act", action);
    }
    // As if a bomb had since become worth something else.
    let more_bombs = "UPDATE card_events SET action = json_set(action, '$.hand.tally.bombs', 3) WHERE revision = 1";
    caller.database().execute(more_bombs, []).unwrap();
    assert_eq!(totals(&caller.call("doudizhu", json!({ "gameId": id }))), [12, -6, -6]);
}

#[test]
fn a_game_of_24_opens_with_an_expression_that_would_now_be_refused() {
    let caller = Caller::new();
    let new = caller.call("new_twenty_four", json!({ "players": ["甲", "乙"], "seed": 1 }));
    let hand = &new["seats"][0]["hand"];
    let expression = format!("{}+{}", hand[0], hand[1]);
    store_log(&caller, &[json!({ "move": "play", "expression": expression })]);

    let opened = caller.call("twenty_four", json!({ "gameId": new["game"]["id"] }));
    assert_eq!([&opened["turn"], &opened["turns"][0]["score"]["total"]], [1, 1]);
    assert_eq!(opened["seats"][0]["hand"][0], hand[2]);
}

#[test]
fn a_play_of_24_keeps_the_score_that_it_was_given() {
    let caller = Caller::new();
    let id = caller.call("new_twenty_four", json!({ "players": ["甲", "乙"], "seed": 1 }))["game"]["id"].clone();
    let best = &caller.call("twenty_four_hint", json!({ "gameId": id, "revision": 0 }))["best"];
    let chosen = json!({ "move": "play", "expression": best["expression"] });
    let played =
        caller.call("twenty_four_act", json!({ "gameId": id, "revision": 0, "action": "move", "chosen": chosen }));
    assert_eq!(played["turns"][0]["score"]["total"], best["score"]);

    caller.database().execute("UPDATE card_events SET action = json_set(action, '$.expression', '?')", []).unwrap();
    assert_eq!(caller.call("twenty_four", json!({ "gameId": id })), played);
}

#[test]
fn the_camel_board_opens_with_a_step_that_would_now_be_refused() {
    let caller = Caller::new();
    let board = caller.call("camel_step", json!({ "step": "roll", "face": { "camel": "red", "pips": 3 } }));
    caller.database().execute("INSERT INTO camel_steps (step) SELECT step FROM camel_steps", []).unwrap();
    assert_eq!(caller.call("camel_board", json!({})), board);
}
