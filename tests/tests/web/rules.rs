//! The rules, compiled for the browser, through `window.bobing.invoke`.

use std::fs;

use bobing_tests::{Device, Edition, Home, Page, project_root, script};
use serde_json::{Value, from_value, json};

use crate::table::single_file;

fn open() -> Edition {
    Device::default().open(&single_file())
}

fn vectors(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(project_root().join(format!("tests/vectors/{name}.jsonl"))).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
}

/// Waits for as long as the engine keeps answering.
fn put_through(page: &Page, function: &str, vectors: &[Value]) -> Vec<Value> {
    page.run(&format!(
        "{}
         window.isDone = false;
         window.results = {function}({}).finally(() => (window.isDone = true));",
        script(include_str!("page/vectors.js")),
        json!(vectors)
    ));
    while let Some(answered) = page.run("return isDone ? null : answered").as_u64() {
        page.wait_until(&format!("isDone || answered > {answered} + 50"));
    }
    let results: Vec<Value> = from_value(page.run("return results")).unwrap();
    assert_eq!(results.len(), vectors.len());
    results
}

/// Whether `actual` has all that `expected` names.
fn covers(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, value)| covers(&actual[key], value)),
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len() && items.iter().zip(wanted).all(|(item, wanted)| covers(item, wanted))
        }
        (Value::Number(one), Value::Number(other)) => (one.as_f64().unwrap() - other.as_f64().unwrap()).abs() < 1e-9,
        _ => actual == expected,
    }
}

#[test]
fn every_throw_is_judged_and_ranked_as_its_vector_says() {
    let (page, mut all) = (open(), vectors("bobing-throws"));
    assert_eq!(all.len(), 3 * 462);
    let rank = |vector: &Value| from_value::<(u8, Vec<u8>)>(json!([vector["level"], vector["tiebreak"]])).unwrap();
    // In rising order, each champion's throw takes the title unless it ties.
    all.sort_by_key(|vector| (vector["rules"].to_string(), rank(vector)));
    for game in all.chunks(462) {
        let mut best: Option<&Value> = None;
        for (vector, judged) in game.iter().zip(put_through(&page, "judge", game)) {
            if vector["tier"] == "zhuangyuan" && best.is_none_or(|best| rank(vector) > rank(best)) {
                best = Some(vector);
            }
            let title = best.map(|best| &best["dice"]);
            assert_eq!(judged, json!({ "level": vector["level"], "tier": vector["tier"], "title": title }), "{vector}");
        }
    }
}

#[test]
fn whole_games_and_customs_end_as_their_vectors_say() {
    let (page, all) = (open(), [vectors("bobing-games"), vectors("bobing-customs")].concat());
    assert_eq!(all.len(), 26);
    for (vector, game) in all.iter().zip(put_through(&page, "play", &all)) {
        assert!(covers(&game, &vector["expect"]), "{game}\nis not {}", vector["expect"]);
    }
}

#[test]
fn every_camel_leg_has_the_exact_odds_of_its_vector() {
    let (page, all) = (open(), vectors("camel-legs"));
    assert_eq!(all.len(), 300);
    for (vector, odds) in all.iter().zip(put_through(&page, "race", &all)) {
        assert_eq!(odds, vector["expect"], "{}", vector["position"]);
    }
}

fn at(game: &Value, mut action: Value) -> Value {
    (action["gameId"], action["revision"]) = (game["id"].clone(), game["revision"].clone());
    action
}

#[test]
fn dou_dizhu_hands_score_as_the_rules_say() {
    let page = open();
    // Base, bid, robs, bombs, who doubled, how often each played, and who won; then the scores.
    let hands = [
        (1, 1, 0, 0, [false; 3], [2, 2, 2], "landlord", [2, -1, -1]),
        (1, 3, 0, 1, [false; 3], [2, 2, 2], "farmers", [-12, 6, 6]),
        (1, 2, 0, 2, [false; 3], [2, 0, 0], "landlord", [32, -16, -16]),
        (1, 3, 0, 0, [false; 3], [1, 2, 2], "farmers", [-12, 6, 6]),
        (3, 3, 1, 2, [false; 3], [2, 2, 2], "landlord", [144, -72, -72]),
        (1, 2, 0, 1, [true, true, false], [2, 2, 2], "farmers", [-24, 16, 8]),
    ];
    for (base, bid, robs, bombs, doubled, plays, winner, scores) in hands {
        let mut settings = page.call("doudizhu_defaults", json!({}))["settings"].take();
        settings["base"] = json!(base);
        let mut sheet = page.call("new_doudizhu", json!({ "players": ["", "", ""], "settings": settings }));
        let tally = json!({ "bombs": bombs, "hardBombs": 0, "rocket": false, "plays": plays, "winner": winner });
        let hand = json!({ "landlord": 0, "bid": bid, "robs": robs, "doubled": doubled, "tally": tally });
        for action in ["quick", "settle", "book"] {
            sheet = page.call("doudizhu_act", at(&sheet["game"], json!({ "action": action, "hand": hand })));
        }
        assert!(covers(&sheet["game"]["players"], &json!(scores.map(|score| json!({ "score": score })))), "{sheet}");
    }
}

/// Everyone plays their best answer, to the end.
fn twenty_four_turns(call: impl Fn(&str, Value) -> Value) -> Value {
    let new = json!({ "players": ["Ana"], "computers": ["hard"], "seconds": 0, "seed": 3 });
    let mut round = call("new_twenty_four", new);
    while let Some(turn) = round["turn"].as_u64() {
        let game = &round["game"];
        let action = if game["players"][turn as usize]["computer"].is_string() {
            json!({ "action": "computer-move" })
        } else if let Some(best) = call("twenty_four_hint", at(game, json!({})))["best"]["expression"].as_str() {
            json!({ "action": "move", "chosen": { "move": "play", "expression": best } })
        } else {
            json!({ "action": "time-out" })
        };
        round = call("twenty_four_act", at(game, action));
    }
    round["turns"].take()
}

/// A browser's words are 32 bits wide and it has one thread, and neither may show in a result.
#[test]
fn seeded_games_and_odds_come_out_as_on_the_desktop() {
    let (page, home) = (open(), Home::default());
    let turns = twenty_four_turns(|command, arguments| page.call(command, arguments));
    assert!(turns.as_array().unwrap().len() > 5);
    assert_eq!(turns, twenty_four_turns(|command, arguments| home.call(command, arguments)));

    for (command, arguments) in [
        ("simulate", json!({ "games": 3000, "players": 6, "seed": 7 })),
        ("odds", json!({ "players": 6, "crown": "444426", "holder": 2, "next": 4 })),
        ("odds_overview", json!({})),
        ("mid_autumn", json!({ "year": 2040 })),
        ("camel_odds", json!({})),
    ] {
        let (here, there) = (page.call(command, arguments.clone()), home.call(command, arguments));
        assert!(covers(&here, &there), "{command}: {here}\nis not {there}");
    }
}

#[test]
fn a_bad_call_is_refused_with_the_desktops_code() {
    let page = open();
    let game = page.call("new_game", json!({ "players": ["Ana", "Ben"] }));
    for (command, arguments, code) in [
        ("no_such_command", json!({}), "bad-request"),
        ("new_game", json!({ "players": 2 }), "bad-request"),
        ("game", json!({ "gameId": "none" }), "unknown-game"),
        ("roll", json!({ "gameId": game["id"], "revision": 7 }), "stale-revision"),
    ] {
        assert_eq!(page.invoke(command, arguments).unwrap_err()["code"], code, "{command}");
    }
}
