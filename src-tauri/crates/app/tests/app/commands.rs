use bobing_app::Error;
use serde_json::{Value, json};

use crate::support::{Caller, one_prize};

#[test]
fn bad_arguments_are_refused_by_name_and_options_may_be_left_out() {
    let caller = Caller::new();
    let detail = |command: &str, arguments: Value| match caller.try_call(command, arguments) {
        Err(Error::BadRequest { detail }) => detail,
        other => panic!("{other:?}"),
    };
    assert_eq!(detail("game", json!({})), "missing field `gameId`");
    assert_eq!(detail("roll", json!({ "gameId": "x" })), "missing field `revision`");
    assert!(detail("mid_autumn", json!({ "year": "soon" })).starts_with("`year`: invalid type"));
    assert_eq!(detail("history", json!([])), "the arguments must be a JSON object");
    assert_eq!(caller.call("rules_card", json!({})), caller.call("rules_card", json!({ "rules": null })));
}

#[test]
fn a_command_that_needs_no_history_does_not_open_one() {
    let caller = Caller::new();
    assert_eq!(caller.call("mid_autumn", json!({ "year": 2026 })), "2026-09-25");
    caller.call("paste_roster", json!({ "text": "甲\n乙" }));
    assert_eq!(caller.call("read_roster", json!({}))["people"][1]["name"], "乙");
    assert_eq!(std::fs::read_dir(caller.session.data_dir()).unwrap().count(), 0);
}

#[test]
fn every_write_is_announced_once_and_one_that_changes_nothing_is_not() {
    let caller = Caller::new();
    let app = caller.session.app().unwrap();
    let game = caller.call("new_game", json!({ "players": ["甲", "乙"] }))["id"].clone();
    let sheet = caller.call("new_doudizhu", json!({ "players": ["", "", ""] }))["game"]["id"].clone();
    let people = json!([{ "name": "甲" }, { "name": "乙" }]);
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 2 }, "game": { "players": [] } });
    let cards =
        json!({ "document": { "kind": "table-cards", "id": caller.call("new_banquet", new) }, "language": "en" });
    caller.changes();
    app.set_phone_address("127.0.0.1:8815".parse().ok()).unwrap();
    assert_eq!(caller.changes().len(), 1);

    let room = json!({ "kind": "bobing", "id": game });
    let calls = [
        ("mark_shown", json!({ "gameId": game }), 1),
        ("mark_shown", json!({ "gameId": game }), 0),
        ("mark_card_game_shown", json!({ "gameId": sheet }), 1),
        ("camel_step", json!({ "step": "take-ticket", "camel": "red" }), 1),
        ("camel_undo", json!({}), 1),
        ("invitation", room.clone(), 1),
        ("invitation", room, 0),
        ("paper", cards.clone(), 1),
        ("paper", cards, 0),
    ];
    for (command, arguments, count) in calls {
        caller.call(command, arguments);
        assert_eq!(caller.changes().len(), count, "{command}");
    }
}

#[test]
fn the_game_to_resume_is_the_one_shown_last_of_any_kind() {
    let caller = Caller::new();
    let resumed = || caller.call("to_resume", json!({}));
    assert_eq!(resumed(), Value::Null);
    let game = caller.call("new_game", json!({ "players": ["甲", "乙"] }))["id"].clone();
    let round = caller.call("new_twenty_four", json!({ "players": ["甲"] }))["game"]["id"].clone();
    assert_eq!(resumed(), json!({ "kind": "twenty-four", "id": round }));
    caller.call("set_card_game_binned", json!({ "gameId": round, "on": true }));
    assert_eq!(resumed(), json!({ "kind": "bobing", "id": game }));
}

#[test]
fn terms_lose_what_does_not_apply() {
    let caller = Caller::new();
    let terms = |draft: Value| caller.call("table_terms", draft);
    let usual = terms(json!({}));
    assert_eq!([&usual["pool"]["yixiu"], &usual["unusualRules"]], [&json!(32), &json!(false)]);
    assert_eq!(terms(json!({ "pool": usual["pool"], "laps": 3, "prizeListId": "gone" })), usual);
    assert_eq!(terms(json!({ "pool": one_prize() }))["terms"]["pool"], one_prize());

    let contest = terms(json!({ "ending": "title-contest", "pool": one_prize(), "laps": 3 }));
    assert_eq!([&contest["terms"]["pool"], &contest["terms"]["laps"]], [&Value::Null, &json!(3)]);
    assert_eq!([&contest["takesLaps"], &contest["takesPrizes"]], [true, false]);

    let items = json!([{ "tier": "yixiu", "count": 5, "item": "", "price": "" }]);
    let list = caller.call("save_prize_list", json!({ "name": "单", "items": items }));
    assert_eq!(terms(json!({ "prizeListId": list["id"], "pool": one_prize() }))["pool"]["yixiu"], 5);
    let refusal = caller.try_call("table_terms", json!({ "pool": contest["pool"] })).unwrap_err();
    assert_eq!(json!(refusal)["code"], "empty-pool");
}

#[test]
fn only_a_table_that_ended_vacant_before_the_final_can_have_a_contest() {
    let caller = Caller::new();
    let people: Vec<Value> = (0..8).map(|number| json!({ "name": format!("客{number}") })).collect();
    let game = json!({ "players": [], "pool": one_prize() });
    let id =
        caller.call("new_banquet", json!({ "people": people, "seating": { "by": "lot", "size": 2 }, "game": game }));
    caller.call("start_banquet", json!({ "id": id }));
    let banquet = || caller.call("banquet", json!({ "id": id }));
    let throws: [&[&str]; 4] = [&["444412", "412235"], &["444413", "412235"], &["412235"], &["412235"]];
    for (table, throws) in throws.into_iter().enumerate() {
        for (revision, dice) in throws.iter().enumerate() {
            let game_id = &banquet()["tables"][table]["gameId"];
            caller.call("roll", json!({ "gameId": game_id, "revision": revision, "dice": dice }));
        }
    }
    let offered = || [0, 1, 2, 3].map(|table| banquet()["tables"][table]["canContest"] == true);
    assert_eq!((offered(), &banquet()["contestsToOpen"]), ([false, false, true, true], &json!(2)));
    caller.call("open_contests", json!({ "id": id, "table": 2 }));
    caller.call("call_time", json!({ "id": id }));
    assert_eq!(offered(), [false, false, false, true]);
    caller.call("advance_final", json!({ "id": id }));
    assert_eq!(offered(), [false; 4]);
}

#[test]
fn the_end_of_a_log_can_be_asked_for_alone() {
    let caller = Caller::new();
    let id = caller.call("new_game", json!({ "players": ["甲", "乙"] }))["id"].clone();
    for revision in 0..3 {
        caller.call("roll", json!({ "gameId": id, "revision": revision }));
    }
    let log = |last: Option<u32>| caller.call("game_log", json!({ "gameId": id, "last": last }));
    assert_eq!(log(Some(2)), json!([log(None)[1], log(None)[2]]));
    assert_eq!(log(Some(9)), log(None));
}
