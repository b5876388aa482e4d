//! A banquet before play starts.

use serde_json::{Value, json};

use crate::{
    computers::{exchange, list},
    night::{Night, each, items, yixiu},
};

#[test]
fn the_name_date_and_prices_change_at_any_time_and_the_terms_only_before_play() {
    let night = Night::prepared(&[2, 2]);
    let terms = json!({ "terms": { "rules": "xiamen-sum", "customs": ["carry"], "pool": yixiu(&[4])[0] } });
    night.call("edit_banquet", json!({ "terms": { "ending": "title-contest" } }));
    night.call("edit_banquet", terms.clone());
    night.call("edit_banquet", json!({ "title": "中秋", "date": "2020-10-01" }));
    night.call("start_banquet", json!({}));
    let shown = |game: Value| json!([game["title"], game["playedOn"], game["customs"], game["players"][0]["value"]]);
    night.throw(&night.game(0)["id"], "yixiu");
    assert_eq!(shown(night.game(0)), json!(["中秋", "2020-10-01", ["carry"], "5.00"]));

    night.call("edit_banquet", json!({ "title": "", "date": "2020-10-02", "items": items(4, "6.5") }));
    assert_eq!(shown(night.game(0)), json!([null, "2020-10-02", ["carry"], "6.50"]));
    night.call("edit_banquet", terms);
    assert_eq!(night.refusal("edit_banquet", json!({ "terms": {} })), "banquet-started");
    assert_eq!(night.refusal("edit_banquet", json!({ "title": "新", "items": items(5, "1") })), "pool-is-fixed");
    assert_eq!(night.refusal("edit_banquet", json!({ "budget": "1,000" })), "bad-amount");
    assert_eq!(night.view()["title"], Value::Null);
}

#[test]
fn a_draw_leaves_the_head_table_the_pinned_and_the_captains_where_they_are() {
    let night = Night::prepared(&[3, 4, 4, 4]);
    night.call("edit_table", json!({ "table": 0, "name": "主桌", "reserved": true, "items": items(9, "50") }));
    night.call("edit_table", json!({ "table": 1, "captain": night.guest("B0")["number"] }));
    night.change("C0", json!({ "pinned": true }));
    assert_eq!(night.refusal("edit_table", json!({ "table": 2, "name": "主桌" })), "table-name-taken");
    night.call("reseat", json!({ "by": "lot", "size": 6 }));
    let view = night.view();
    assert_eq!(json!([view["tableNames"], view["tableSizes"]]), json!([["主桌", "2", "3"], [3, 6, 6]]));
    assert_eq!(["A2", "B0", "C0"].map(|name| night.guest(name)["table"].take()), [0, 1, 2]);
    night.call("start_banquet", json!({}));
    assert_eq!([0, 1].map(|table| night.game(table)["startPool"]["yixiu"].take()), [9, 3]);
    assert_eq!(night.game(0)["banquet"]["table"], "主桌");
}

#[test]
fn cards_are_reprinted_where_they_changed_and_a_code_never_opens_another_table() {
    let night = Night::prepared(&[2, 2, 2]);
    let app = night.computer.session.app().unwrap();
    app.set_phone_address("127.0.0.1:8815".parse().ok()).unwrap();
    let code =
        |table: u16| night.call("invitation", json!({ "kind": "banquet-table", "table": table }))["qr"]["url"].take();
    let codes = [0, 1, 2].map(code);
    let stale = || night.call("cards_to_reprint", json!({}));
    assert_eq!(stale()["printed"], false);
    night.call("mark_cards_printed", json!({}));
    night.call("swap_guests", json!({ "guest": night.guest("A0")["number"], "other": night.guest("C1")["number"] }));
    assert_eq!(stale(), json!({ "printed": true, "reprint": [0, 2], "discard": [] }));
    night.call("mark_cards_printed", json!({ "tables": [2] }));
    assert_eq!(stale()["reprint"], json!([0]));

    night.call("reseat", json!({ "by": "lot", "size": 3 }));
    assert_eq!(stale(), json!({ "printed": true, "reprint": [0, 1], "discard": ["3"] }));
    night.call("edit_table", json!({ "name": "嘉宾" }));
    assert_eq!([0, 1, 2].map(|table| code(table) == codes[table as usize]), [true, true, false]);
}

#[test]
fn a_revised_roster_says_who_came_and_went_and_tells_namesakes_apart() {
    let night = Night::prepared(&[3, 2]);
    let people = json!([
        { "name": "A0" },
        { "name": "改名", "number": "0-1" },
        { "name": "A2", "number": "另一位" },
        { "name": "b0", "number": "1-0", "group": "财务" },
        { "name": "B1", "table": "2" },
    ]);
    let before = night.call("banquet_guests", json!({}));
    let revision = night.call("revise_roster", json!({ "people": people }));
    assert_eq!(night.call("banquet_guests", json!({})), before);
    let changed = each(&each(&revision["changed"], "before"), "name");
    assert_eq!(
        json!([
            each(&revision["came"], "staffNumber"),
            each(&revision["went"], "staffNumber"),
            changed,
            revision["unchanged"]
        ]),
        json!([["另一位"], ["0-2"], ["A1", "B0"], 2])
    );
    night.call("revise_roster", json!({ "people": people, "apply": true }));
    assert_eq!(night.call("revise_roster", json!({ "people": people }))["unchanged"], 5);

    night.call("start_banquet", json!({}));
    night.call("revise_roster", json!({ "people": list(&people)[1..], "apply": true }));
    assert_eq!(json!([night.guest("A0")["absent"], night.game(0)["players"][0]["presence"]]), json!([true, "left"]));
}

#[test]
fn next_years_banquet_has_the_same_people_even_namesakes() {
    let night = Night::prepared(&[2, 3]);
    night.change("B0", json!({ "name": "A0" }));
    night.call("edit_table", json!({ "table": 1, "captain": night.guest("B1")["number"] }));
    night.call("edit_banquet", json!({ "organisation": "鹭江", "budget": "900" }));
    night.call("start_banquet", json!({}));
    night.change("B2", json!({ "absent": true }));
    let people = each(&night.call("banquet_guests", json!({})), "personId");

    let next = Night { id: night.call("copy_banquet", json!({ "title": "明年" })), computer: night.computer };
    next.call("start_banquet", json!({}));
    assert_eq!(each(&next.call("banquet_guests", json!({})), "personId"), people);
    let details = next.view()["details"].take();
    assert_eq!(
        json!([
            next.view()["guests"],
            details["organisation"],
            details["items"][0]["item"],
            details["tables"][0]["captain"]
        ]),
        json!([5, "鹭江", "电饭煲", next.guest("B1")["number"]])
    );
}

#[test]
fn the_planner_takes_the_final_and_own_lists_off_the_budget_and_proposes_round_prices() {
    let night = Night::prepared(&[2, 2, 2, 2]);
    night.call("edit_table", json!({ "table": 0, "items": items(2, "50") }));
    night.call("edit_banquet", json!({ "finalPrizes": [{ "item": "电视", "price": "700" }] }));
    let plan = night.call("plan_banquet", json!({ "budget": "2000" }));
    assert_eq!(
        json!([plan["tables"], plan["other"], each(&plan["list"]["lines"], "price"), plan["total"]]),
        json!([3, "1000.00", ["160.00", "55.00"], "1975.00"])
    );
    assert_eq!(night.call("plan_banquet", json!({}))["total"], "1645.00");
}

#[test]
fn a_start_can_be_taken_back_until_a_table_plays_on_any_computer() {
    let here = Night::started(&[2, 2]);
    let (there, idle) = (here.on_another_computer(), here.on_another_computer());
    here.call("put_guest", json!({ "name": "迟到", "table": 0 }));
    here.call("reopen_banquet", json!({}));
    here.call("reseat", json!({ "by": "lot", "size": 5 }));
    exchange(&here.computer, &idle.computer);
    assert_eq!(
        json!([idle.view()["next"], idle.view()["tableSizes"], idle.computer.games()]),
        json!(["start", [5], []])
    );

    there.throw(&there.game(1)["id"], "yixiu");
    assert_eq!(there.refusal("reopen_banquet", json!({})), "tables-are-played");
    exchange(&here.computer, &there.computer);
    assert_eq!(each(&here.view()["tables"], "state"), json!(["waiting", "playing"]));
}

#[test]
fn a_late_invoice_reaches_the_same_thing_on_a_tables_own_list_and_a_staff_number_is_one_guests() {
    let night = Night::prepared(&[2, 2]);
    let own = json!([{ "tier": "zhuangyuan", "count": 1, "item": "电视", "price": "900" }]);
    night.call("edit_table", json!({ "table": 0, "items": own }));
    night.call("start_banquet", json!({}));
    night.call("edit_banquet", json!({ "items": items(3, "5.5") }));
    let prices = each(&night.game(0)["items"], "price");
    assert_eq!([&prices[0], &prices[5]], ["900.00", "5.50"]);
    assert_eq!(night.refusal("put_guest", json!({ "name": "迟到", "staffNumber": "1-0" })), "staff-number-taken");
}
