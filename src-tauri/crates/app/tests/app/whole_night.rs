//! A banquet from the start of play to the prize desk.

use serde_json::{Value, json};

use crate::{
    computers::{exchange, list},
    night::{Night, each, items, yixiu},
};

fn seated(night: &Night, table: usize) -> Value {
    let players = night.game(table)["players"].take();
    list(&players).iter().filter(|own| own["presence"] == "playing").map(|own| own["name"].clone()).collect()
}

#[test]
fn no_shows_latecomers_and_moves_reach_the_tables_and_can_be_undone() {
    let night = Night::started(&[3, 2]);
    night.change("A1", json!({ "absent": true }));
    let late = night.call("put_guest", json!({ "name": "迟到", "table": 1 }));
    assert_eq!([seated(&night, 0), seated(&night, 1)], [json!(["A0", "A2"]), json!(["B0", "B1", "迟到"])]);
    night.call("remove_guest", json!({ "guest": late["number"] }));
    night.change("A1", json!({ "absent": false }));
    assert_eq!(
        json!([seated(&night, 0), each(&night.game(1)["players"], "name")]),
        json!([["A0", "A1", "A2"], ["B0", "B1"]])
    );

    night.throw(&night.game(0)["id"], "yixiu");
    night.change("A0", json!({ "table": 1 }));
    night.throw(&night.game(1)["id"], "0 0 yixiu");
    night.change("A0", json!({ "name": "甲" }));
    assert_eq!(night.owed("甲"), json!([["牙膏", 1, 0], ["牙膏", 1, 0]]));
    assert_eq!(
        [0, 1].map(|table| list(&night.game(table)["players"]).iter().any(|own| own["name"] == "甲")),
        [true; 2]
    );
    assert_eq!(night.refusal("remove_guest", json!({ "guest": night.guest("甲")["number"] })), "guest-has-won");
    assert_eq!(json!([night.view()["tableSizes"], night.view()["guests"]]), json!([[2, 3], 5]));
}

#[test]
fn someone_seated_at_the_tables_own_screen_is_a_guest_and_a_deserted_table_holds_nothing_up() {
    let night = Night::started(&[2, 2, 2]);
    night.computer.try_move("host_action", &night.game(0)["id"], json!({ "action": "join", "name": "邻居" })).unwrap();
    night.change("邻居", json!({ "table": 1 }));
    assert_eq!([seated(&night, 0), seated(&night, 1)], [json!(["A0", "A1"]), json!(["B0", "B1", "邻居"])]);
    night.change("C0", json!({ "absent": true }));
    night.change("C1", json!({ "table": 0 }));
    [0, 1].into_iter().for_each(|table| _ = night.sheet(table, json!({ "holder": 0 })));
    assert_eq!(
        json!([each(&night.view()["tables"], "state"), night.view()["next"]]),
        json!([["done", "done", "empty"], "draw-final"])
    );
}

#[test]
fn any_table_finishes_on_paper_and_its_sheet_can_be_corrected_or_withdrawn() {
    let night = Night::started(&[2, 2]);
    let game = night.game(0)["id"].take();
    night.throw(&game, "yixiu");
    night.call("call_time", json!({}));
    let late = night.call("put_guest", json!({ "name": "迟到", "table": 0 }));
    assert_eq!(late["seat"], Value::Null);
    night.sheet(0, json!({ "prizes": yixiu(&[1, 0, 2]), "holder": 2, "latecomers": [late["number"]] }));
    assert_eq!(night.owed("迟到"), json!([["电饭煲", 1, 0], ["牙膏", 2, 0]]));
    assert_eq!(list(&night.computer.call("game_log", json!({ "gameId": game }))).len(), 2);

    night.sheet(0, json!({ "holder": 1 }));
    let desk = night.call("prize_desk", json!({ "search": "A0" }))["people"][0].take();
    assert_eq!(
        json!([desk["caveat"], night.owed("A0"), night.owed("迟到")]),
        json!(["only-champion", [["牙膏", 1, 0]], []])
    );
    night.computer.call("withdraw_result", json!({ "gameId": game }));
    night.call("resume_play", json!({}));
    assert_eq!(
        json!([each(&night.view()["tables"], "state"), seated(&night, 0)]),
        json!([["playing", "waiting"], ["A0", "A1", "迟到"]])
    );
}

#[test]
fn a_contest_keeps_its_tables_sheet_and_can_be_restarted_or_cancelled() {
    let night = Night::started(&[3]);
    night.sheet(0, json!({ "prizes": yixiu(&[3, 0, 0]) }));
    night.change("A1", json!({ "absent": true }));
    night.call("open_contests", json!({}));
    let table = || night.view()["tables"][0].take();
    night.throw(&table()["gameId"], "0 444412 0");
    assert_eq!(
        json!([table()["champion"]["name"], night.owed("A0"), night.owed("A2")]),
        json!(["A2", [["牙膏", 3, 0]], [["电饭煲", 1, 0]]])
    );
    night.call("cancel_contest", json!({ "table": 0, "restart": true }));
    assert_eq!(json!([table()["state"], table()["isContest"]]), json!(["waiting", true]));
    let cancelled = table()["gameId"].take();
    night.call("cancel_contest", json!({ "table": 0 }));
    assert_eq!(json!([table()["state"], table()["canContest"]]), json!(["vacant", true]));
    night.computer.call("restore_game", json!({ "gameId": cancelled }));
    assert_eq!(table()["gameId"], cancelled);
    night.sheet(0, json!({ "prizes": yixiu(&[3, 0, 0]), "holder": 0 }));
    assert_eq!(json!([table()["champion"]["name"], night.view()["next"]]), json!(["A0", "hand-out"]));
}

#[test]
fn a_ranked_final_has_a_podium_with_prizes_and_knows_when_it_is_out_of_date() {
    let night = Night::started(&[2; 14]);
    let prizes = ["电视", "烤箱", "水壶"].map(|item| json!({ "item": item, "price": "100" }));
    night.call("edit_banquet", json!({ "finalPrizes": prizes }));
    (0..14).for_each(|table| _ = night.sheet(table, json!({ "holder": 0 })));
    let ranked = json!({ "ending": "ranked", "laps": 1 });
    assert_eq!(night.call("plan_final", ranked.clone())["rounds"], json!([[7, 7], [2]]));
    night.call("advance_final", ranked.clone());
    let heat = |round: usize, heat: usize| night.view()["finals"][round][heat].take();
    assert_eq!(heat(0, 1)["finalists"][0], json!({ "name": "H0", "table": 7, "dice": null }));
    night.throw(&heat(0, 0)["gameId"], "444123 441235 412235 x x x x");
    night.throw(&heat(0, 1)["gameId"], "444123 123456 412235 x x x x");
    night.call("advance_final", ranked.clone());
    night.throw(&heat(1, 0)["gameId"], "122356 412235");
    assert_eq!(
        json!([each(&night.view()["podium"], "name"), night.view()["king"]["name"]]),
        json!([["I0", "A0", "H0"], "I0"])
    );
    assert_eq!(night.owed("H0"), json!([["电饭煲", 1, 0], ["水壶", 1, 0]]));

    let corrected = json!({ "prizes": yixiu(&[0; 7]), "holder": 2, "runnersUp": [0, 1] });
    night.computer.try_move("enter_result", &heat(0, 0)["gameId"], corrected).unwrap();
    assert_eq!(night.view()["staleFinal"], json!({ "round": 1, "missing": ["C0"], "dethroned": ["A0"] }));
    night.call("redraw_final", ranked.clone());
    assert_eq!(json!([heat(0, 1)["rolls"], each(&heat(1, 0)["finalists"], "name")]), json!([7, ["C0", "I0"]]));

    night.sheet(3, json!({ "holder": 1 }));
    assert_eq!(json!([night.view()["next"], night.view()["staleFinal"]["missing"]]), json!(["redraw-final", ["D1"]]));
    night.call("keep_final", json!({ "on": true }));
    assert_eq!(json!([night.view()["next"], night.view()["finalWasKept"]]), json!(["play-final", true]));
    night.sheet(4, json!({ "holder": 1 }));
    assert_eq!(night.view()["staleFinal"]["missing"], json!(["D1", "E1"]));
    night.call("redraw_final", ranked);
    assert_eq!(json!([night.view()["next"], list(&night.view()["finals"]).len()]), json!(["play-final", 1]));
}

#[test]
fn a_lucky_draw_is_among_those_present_counts_once_and_can_be_undone() {
    let night = Night::started(&[4, 2]);
    night.change("A3", json!({ "absent": true }));
    night.sheet(0, json!({ "prizes": yixiu(&[2, 1, 0, 0]), "holder": 0 }));
    assert_eq!(
        night.call("lucky_pool", json!({ "wonLeast": true })),
        json!({ "people": 1, "names": ["A2"], "uncounted": 2 })
    );
    let draw = json!({ "seen": 0, "item": "耳机", "price": "99", "wonLeast": true });
    let log = night.call("draw_lucky", draw.clone());
    assert_eq!(night.refusal("draw_lucky", draw), "stale-revision");
    assert_eq!(night.refusal("draw_lucky", json!({ "seen": 1, "count": 5 })), "too-few-candidates");
    night.collect_all("A2");
    let rest = night.call("draw_lucky", json!({ "seen": 1, "count": 4, "item": "伞" }));
    let mut winners: Vec<String> = serde_json::from_value(each(&rest, "name")).unwrap();
    winners.sort();
    assert_eq!(winners, ["A0", "A1", "A2", "B0", "B1"]);

    night.call("edit_lucky_draws", json!({ "numbers": [log[0]["number"]], "undone": true }));
    assert_eq!(night.call("lucky_pool", json!({ "isRedraw": true }))["people"], 0);
    assert_eq!(
        json!([night.owed("A2"), night.call("lucky_pool", json!({}))["names"]]),
        json!([[["耳机", 0, 1]], ["A2"]])
    );
}

#[test]
fn two_desks_and_a_front_door_merge_without_a_doubt() {
    let here = Night::started(&[3, 3]);
    let door = here.on_another_computer();
    door.change("A2", json!({ "absent": true }));
    door.call("put_guest", json!({ "name": "门口", "table": 1 }));
    door.call("edit_banquet", json!({ "title": "中秋" }));
    here.call("put_guest", json!({ "name": "后台", "table": 1 }));
    here.call("edit_banquet", json!({ "items": items(3, "6") }));
    here.sheet(0, json!({ "prizes": yixiu(&[2, 1, 0]) }));
    here.sheet(1, json!({ "prizes": yixiu(&[1, 0, 0, 2]) }));
    let report = here.computer.take_from(&door.computer);
    assert_eq!(json!([report["diverged"], report["doubts"]]), json!([[], []]));
    exchange(&here.computer, &door.computer);
    assert_eq!(
        json!([door.view()["tableSizes"], door.game(1)["title"], door.game(1)["players"][3]["value"]]),
        json!([[2, 5], "中秋", "12.00"])
    );
    assert_eq!(each(&door.game(1)["players"], "name"), json!(["B0", "B1", "B2", "后台"]));

    here.collect_all("A0");
    door.collect_all("A1");
    door.collect_all("后台");
    exchange(&here.computer, &door.computer);
    let desk = here.call("prize_desk", json!({ "unsettled": true }));
    assert_eq!(
        json!([each(&each(&desk["people"], "guest"), "name"), desk["items"][0]["collected"]]),
        json!([["B0"], 5])
    );
    assert!(!desk.to_string().contains("price"));
    let greedy = json!({ "guest": here.guest("B0")["number"], "counts": { "table 1 yixiu": 2 } });
    assert_eq!(here.refusal("collect", greedy), "not-won");
}

#[test]
fn a_no_show_misses_a_contest_that_is_open_and_a_corrected_table_still_plays_on() {
    let night = Night::started(&[3, 2]);
    night.sheet(0, json!({}));
    night.call("open_contests", json!({}));
    let contest = night.view()["tables"][0]["gameId"].take();
    for (absent, presence) in [(true, "left"), (false, "playing")] {
        night.change("A1", json!({ "absent": absent }));
        assert_eq!(night.computer.call("game", json!({ "gameId": contest }))["players"][1]["presence"], presence);
    }

    night.call("call_time", json!({}));
    let give = json!({ "action": "give", "seat": 0, "tier": "yixiu" });
    night.computer.try_move("host_action", &night.game(1)["id"], give).unwrap();
    night.call("resume_play", json!({}));
    assert_eq!(json!([night.game(1)["status"], night.owed("B0")]), json!(["playing", [["牙膏", 1, 0]]]));
}

#[test]
fn a_no_show_who_comes_after_time_was_called_is_in_the_draw_the_contest_and_any_further_play() {
    let night = Night::started(&[3, 3]);
    ["A1", "B1"].into_iter().for_each(|name| _ = night.change(name, json!({ "absent": true })));
    night.call("call_time", json!({}));
    night.sheet(0, json!({}));
    ["A1", "B1"].into_iter().for_each(|name| _ = night.change(name, json!({ "absent": false })));
    assert_eq!(night.call("lucky_pool", json!({}))["people"], 6);
    night.call("open_contests", json!({}));
    night.call("resume_play", json!({}));
    assert_eq!(json!([night.view()["tables"][0]["players"], seated(&night, 1)]), json!([3, ["B0", "B1", "B2"]]));
}

#[test]
fn the_champion_of_two_tables_has_one_seat_in_the_final() {
    let night = Night::started(&[3, 2, 2]);
    night.throw(&night.game(0)["id"], "444412");
    night.change("A0", json!({ "table": 1 }));
    night.call("call_time", json!({}));
    night.sheet(1, json!({ "holder": 2 }));
    night.sheet(2, json!({ "holder": 0 }));
    night.call("advance_final", json!({}));
    let view = night.view();
    assert_eq!(
        json!([each(&view["finals"][0][0]["finalists"], "name"), view["staleFinal"]]),
        json!([["A0", "C0"], null])
    );
}

#[test]
fn a_no_show_who_wins_on_a_sheet_was_there() {
    let night = Night::started(&[4]);
    ["A1", "A2"].into_iter().for_each(|name| _ = night.change(name, json!({ "absent": true })));
    night.sheet(0, json!({ "prizes": yixiu(&[1, 2, 0, 0]) }));
    assert_eq!(night.call("lucky_pool", json!({}))["names"], json!(["A0", "A1", "A3"]));
}
