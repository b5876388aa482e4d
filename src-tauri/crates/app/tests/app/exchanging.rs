//! What two computers do apart on one evening, and what they show once they have merged.

use serde_json::{Value, json};

use crate::{
    computers::{exchange, list},
    support::Caller,
};

/// A banquet of two tables that both computers have.
struct Night {
    a: Caller,
    b: Caller,
    id: Value,
}

impl Night {
    fn prepared() -> Self {
        let (a, b) = (Caller::new(), Caller::new());
        let people = [("甲", "1"), ("乙", "1"), ("丙", "2"), ("甲", "2")]
            .map(|(name, table)| json!({ "name": name, "table": table }));
        let id = a
            .call("new_banquet", json!({ "people": people, "seating": { "by": "roster" }, "game": { "players": [] } }));
        b.take_from(&a);
        Self { a, b, id }
    }

    fn started() -> Self {
        let night = Self::prepared();
        night.on(&night.a, "start_banquet");
        night.b.take_from(&night.a);
        night
    }

    fn on(&self, computer: &Caller, command: &str) -> Value {
        computer.call(command, json!({ "id": self.id }))
    }

    fn table(&self, computer: &Caller, table: usize) -> Value {
        self.on(computer, "banquet")["tables"][table]["gameId"].take()
    }

    fn sheet(&self, computer: &Caller, table: usize, holder: Option<usize>) {
        let nothing = json!({ "yixiu": 0, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 });
        let sheet = json!({ "prizes": [nothing, nothing], "holder": holder });
        computer.try_move("enter_result", &self.table(computer, table), sheet).unwrap();
    }

    fn play_final(&self, computer: &Caller, throws: &str) {
        self.on(computer, "advance_final");
        throw(computer, &self.on(computer, "banquet")["finals"][0][0]["gameId"], throws);
    }

    fn champions(&self) -> Value {
        exchange(&self.a, &self.b);
        list(&self.on(&self.a, "banquet")["tables"]).iter().map(|table| table["champion"]["name"].clone()).collect()
    }
}

fn throw(computer: &Caller, game: &Value, throws: &str) {
    for dice in throws.split(' ') {
        computer.try_move("roll", game, json!({ "dice": dice })).unwrap();
    }
}

fn year(computer: &Caller, year: u32, name: &str) -> Value {
    computer
        .call("add_past_game", json!({ "date": format!("{year}-09-20"), "players": [{ "name": name }], "holder": 0 }))
}

fn titles(computer: &Caller) -> Value {
    computer.people().iter().map(|person| json!([person["name"], person["titles"]])).collect()
}

#[test]
fn time_called_on_one_computer_keeps_the_sheets_and_throws_of_the_other() {
    let night = Night::started();
    night.on(&night.a, "call_time");
    night.sheet(&night.b, 0, Some(1));
    throw(&night.b, &night.table(&night.b, 1), "444412");
    night.on(&night.b, "call_time");
    assert_eq!((night.champions(), night.a.games().len()), (json!(["乙", "丙"]), 2));
}

#[test]
fn both_may_start_call_time_and_open_the_same_contest() {
    let night = Night::prepared();
    for (table, computer) in [&night.a, &night.b].into_iter().enumerate() {
        night.on(computer, "start_banquet");
        night.on(computer, "call_time");
        night.sheet(computer, table, None);
    }
    assert_eq!(night.champions(), json!([null, null]));
    for (table, computer) in [&night.a, &night.b].into_iter().enumerate() {
        night.on(computer, "open_contests");
        throw(computer, &night.table(computer, table), "444412 0");
    }
    assert_eq!((night.champions(), night.a.games().len(), night.a.people().len()), (json!(["甲", "丙"]), 4, 4));
}

#[test]
fn a_table_that_was_played_outlasts_a_later_seating_that_was_not() {
    let night = Night::prepared();
    night.b.call("add_guest", json!({ "id": night.id, "name": "丁" }));
    night.on(&night.a, "start_banquet");
    night.on(&night.b, "start_banquet");
    night.sheet(&night.a, 1, Some(0));
    assert_eq!((night.champions(), night.a.games().len()), (json!([null, "丙"]), 2));
    assert_eq!(night.on(&night.a, "banquet")["tables"][0]["players"], 3);
}

#[test]
fn a_final_that_is_discarded_and_replayed_has_one_winner_everywhere() {
    let night = Night::started();
    night.sheet(&night.a, 0, Some(1));
    night.sheet(&night.a, 1, Some(0));
    night.play_final(&night.a, "444412 0");
    night.b.take_from(&night.a);
    night.on(&night.a, "discard_final");
    night.play_final(&night.a, "0 444412 0");
    exchange(&night.b, &night.a);
    assert_eq!((&night.on(&night.b, "banquet")["king"]["name"], night.b.games().len()), (&json!("丙"), 3));
    assert_eq!(list(&night.b.call("bin", json!({}))).len(), 1);
}

#[test]
fn a_sheet_and_throws_for_one_table_are_both_kept_and_the_host_can_swap_them() {
    let night = Night::started();
    throw(&night.a, &night.table(&night.a, 0), "444412");
    night.sheet(&night.b, 0, Some(1));
    let aside = night.a.take_from(&night.b)["diverged"][0].take();
    assert_eq!(night.champions(), json!(["乙", null]));
    assert_eq!(night.b.call("rival_copies", json!({ "gameId": aside })), json!([night.table(&night.b, 0)]));
    night.b.call("count_copy", json!({ "gameId": aside }));
    assert_eq!(night.champions(), json!(["甲", null]));
}

#[test]
fn one_copy_of_a_diverged_game_counts_and_each_keeps_its_id() {
    let (a, b, empty) = (Caller::new(), Caller::new(), Caller::new());
    let id = a.call("new_game", json!({ "players": ["甲", "乙"] }))["id"].take();
    b.take_from(&a);
    for (computer, throws) in [(&a, "444412"), (&b, "0 444412")] {
        throw(computer, &id, throws);
        computer.try_move("stop_game", &id, json!({})).unwrap();
    }
    exchange(&a, &b);
    assert_eq!(titles(&a), json!([["乙", 1], ["甲", 0]]));
    empty.take_from(&a);
    assert_eq!(empty.games(), a.games());

    a.call("delete_game", json!({ "gameId": id }));
    assert_eq!(a.games(), [] as [Value; 0]);
}

#[test]
fn a_year_that_is_deleted_and_retyped_is_not_doubled_and_the_report_says_so() {
    let (a, b) = (Caller::new(), Caller::new());
    let first = year(&a, 2006, "阿公");
    b.take_from(&a);
    for game in [first, year(&b, 2007, "阿公")] {
        b.call("delete_game", json!({ "gameId": game["id"] }));
    }
    year(&b, 2006, "阿嬷");
    let report = a.take_from(&b);
    assert_eq!(json!([report["added"], report["addedToBin"], report["edited"]]), json!([1, 1, 1]));
    let changes: Vec<&Value> = list(&report["changes"]).iter().map(|own| &own["change"]).collect();
    assert_eq!((json!(changes), titles(&a)), (json!(["deleted", "added-to-bin", "added"]), json!([["阿嬷", 1]])));
}

#[test]
fn a_rename_travels_when_each_computer_had_its_own_person() {
    let (a, b) = (Caller::new(), Caller::new());
    year(&a, 2006, "阿公");
    let own = year(&b, 2007, "阿公")["players"][0]["personId"].take();
    a.take_from(&b);
    b.call("rename_person", json!({ "personId": own, "name": "爷爷" }));
    exchange(&a, &b);
    assert_eq!(titles(&a), json!([["爷爷", 2]]));
    assert!(a.games().iter().all(|game| game["players"][0]["name"] == "爷爷"));
}

#[test]
fn a_correction_and_a_new_date_made_apart_both_survive() {
    let (a, b) = (Caller::new(), Caller::new());
    let id = year(&a, 2006, "阿公")["id"].take();
    b.take_from(&a);
    a.call(
        "edit_past_game",
        json!({ "gameId": id, "date": "2005-09-18", "players": [{ "name": "阿公" }], "holder": 0 }),
    );
    let players = json!([{ "name": "阿公" }, { "name": "阿嬷" }]);
    b.call(
        "edit_past_game",
        json!({ "gameId": id, "date": "2006-09-20", "players": players, "holder": 1, "dice": "444411" }),
    );
    exchange(&a, &b);
    assert_eq!((&a.games()[0]["playedOn"], titles(&a)), (&json!("2005-09-18"), json!([["阿嬷", 1], ["阿公", 0]])));
}

fn doubts(report: &Value) -> Value {
    list(&report["doubts"]).iter().map(|own| json!([own["doubt"], own["lost"]])).collect()
}

#[test]
fn discarding_an_unplayed_final_spares_the_one_played_elsewhere() {
    let night = Night::started();
    night.sheet(&night.a, 0, Some(1));
    night.sheet(&night.a, 1, Some(0));
    night.b.take_from(&night.a);
    night.play_final(&night.a, "444412 0");
    night.on(&night.b, "advance_final");
    night.on(&night.b, "discard_final");
    exchange(&night.a, &night.b);
    assert_eq!(night.on(&night.b, "banquet")["king"]["name"], "乙");
}

#[test]
fn the_report_says_which_sheet_was_replaced_and_that_the_final_is_out_of_date() {
    let night = Night::started();
    night.sheet(&night.a, 0, Some(1));
    night.sheet(&night.a, 1, Some(0));
    night.play_final(&night.a, "444412 0");
    assert_eq!(doubts(&night.b.take_from(&night.a)), json!([]));
    night.sheet(&night.b, 0, Some(0));
    assert_eq!(doubts(&night.a.take_from(&night.b)), json!([["replaced-result", "乙; 甲"], ["stale-final", null]]));
}

#[test]
fn the_report_names_dropped_guests_and_a_table_from_another_seating() {
    let night = Night::prepared();
    night.a.call("add_guest", json!({ "id": night.id, "name": "丁" }));
    for name in ["戊", "己"] {
        night.b.call("add_guest", json!({ "id": night.id, "name": name }));
    }
    for (computer, table) in [(&night.a, 0), (&night.b, 1)] {
        night.on(computer, "start_banquet");
        throw(computer, &night.table(computer, table), "erju");
    }
    let found = doubts(&night.a.take_from(&night.b));
    assert_eq!(list(&found)[..2], [json!(["dropped-guests", "丁"]), json!(["mixed-seatings", null])]);
}

#[test]
fn the_report_points_out_a_doubled_year_a_replaced_note_and_new_namesakes() {
    let (a, b) = (Caller::new(), Caller::new());
    let shared = year(&a, 2005, "阿工");
    a.call("set_note", json!({ "id": shared["id"], "text": "台风天" }));
    b.take_from(&a);
    a.call("rename_person", json!({ "personId": shared["players"][0]["personId"], "name": "阿公" }));
    year(&a, 2006, "阿嬷");
    year(&b, 2006, "阿公");
    b.call("set_note", json!({ "id": shared["id"], "text": "停电" }));
    assert_eq!(
        doubts(&a.take_from(&b)),
        json!([["replaced-note", "台风天"], ["same-date", null], ["namesakes", null]])
    );
    assert_eq!(doubts(&a.take_from(&b)), json!([]));
}

#[test]
fn a_table_takes_no_note_while_a_merge_could_replace_it() {
    let night = Night::started();
    night.on(&night.a, "call_time");
    let write = || night.a.try_call("set_note", json!({ "id": night.table(&night.a, 0), "text": "主桌" }));
    assert_eq!(write(), Err(bobing_app::Error::TableNotPlayed));
    night.sheet(&night.a, 0, Some(0));
    assert_eq!(write().unwrap()["note"], "主桌");
}
