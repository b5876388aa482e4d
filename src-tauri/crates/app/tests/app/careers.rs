//! What a person's games come to, and picking the person that a name means.

use serde_json::{Value, json};

use crate::{
    computers::{exchange, list},
    support::{Caller, one_prize},
};

fn banquet(computer: &Caller, tables: &[[&str; 2]]) -> Value {
    let guests =
        |(table, names): (usize, &[&str; 2])| names.map(|name| json!({ "name": name, "table": table.to_string() }));
    let people: Vec<Value> = (1..).zip(tables).flat_map(guests).collect();
    let game = json!({ "players": [], "pool": one_prize() });
    computer.call("new_banquet", json!({ "people": people, "seating": { "by": "roster" }, "game": game }))
}

fn enter(computer: &Caller, table: &Value, holder: Option<usize>) {
    let nothing = json!({ "yixiu": 0, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 });
    let prizes = vec![nothing; table["players"].as_u64().unwrap() as usize];
    computer.try_move("enter_result", &table["gameId"], json!({ "prizes": prizes, "holder": holder })).unwrap();
}

fn named(computer: &Caller, name: &str) -> Value {
    computer.call("people_named", json!({ "name": name }))[0].take()
}

/// Games, titles and times 王中王.
fn record(computer: &Caller, name: &str) -> [u64; 3] {
    let person = named(computer, name);
    assert!(computer.people().contains(&person));
    ["games", "titles", "kingTitles"].map(|key| person[key].as_u64().unwrap())
}

#[test]
fn a_contest_gives_its_tables_title_and_a_final_only_its_king() {
    let computer = Caller::new();
    let id = json!({ "id": banquet(&computer, &[["甲", "乙"], ["丙", "丁"]]) });
    let view = || computer.call("banquet", id.clone());
    computer.call("start_banquet", id.clone());
    let tables = view()["tables"].take();
    enter(&computer, &tables[0], Some(0));
    enter(&computer, &tables[1], None);
    computer.call("open_contests", id.clone());
    enter(&computer, &view()["tables"][1], Some(1));
    computer.call("advance_final", id.clone());
    assert_eq!(record(&computer, "丁"), [1, 1, 0]);
    enter(&computer, &view()["finals"][0][0], Some(1));
    assert_eq!(["甲", "乙", "丁"].map(|name| record(&computer, name)), [[1, 1, 0], [1, 0, 0], [1, 1, 1]]);

    let results = computer.call("person_results", json!({ "personId": named(&computer, "丁")["id"] }));
    let shown: Vec<Value> = list(&results).iter().map(|own| json!([own["occasion"], own["honour"]])).collect();
    assert_eq!(json!(shown), json!([["final", "king"], ["contest", "champion"], ["game", null]]));

    // The table's sheet turns out to have had a champion.
    computer.call("discard_final", id.clone());
    enter(&computer, &tables[1], Some(0));
    assert_eq!(["丙", "丁"].map(|name| record(&computer, name)), [[1, 1, 0], [1, 0, 0]]);
}

#[test]
fn a_heat_makes_no_king() {
    let computer = Caller::new();
    let names: Vec<[String; 2]> = (0..13).map(|table| [format!("状{table}"), format!("客{table}")]).collect();
    let tables: Vec<[&str; 2]> = names.iter().map(|[one, other]| [one.as_str(), other.as_str()]).collect();
    let id = json!({ "id": banquet(&computer, &tables) });
    let view = || computer.call("banquet", id.clone());
    let sum = |key: &str| computer.people().iter().map(|person| person[key].as_u64().unwrap()).sum::<u64>();
    computer.call("start_banquet", id.clone());
    list(&view()["tables"]).iter().for_each(|table| enter(&computer, table, Some(0)));
    computer.call("advance_final", id.clone());
    for heat in list(&view()["finals"][0]) {
        enter(&computer, heat, Some(0));
        assert_eq!(sum("kingTitles"), 0);
    }
    computer.call("advance_final", id.clone());
    enter(&computer, &view()["finals"][1][0], Some(1));
    assert_eq!(["games", "titles", "kingTitles"].map(sum), [26, 13, 1]);
    assert_eq!(record(&computer, view()["king"]["name"].as_str().unwrap()), [1, 1, 1]);
}

#[test]
fn a_year_without_prizes_or_faces_is_unknown_rather_than_nothing() {
    let computer = Caller::new();
    let year = |date: &str, dice: &str| {
        computer
            .call("add_past_game", json!({ "date": date, "players": [{ "name": "阿公" }], "holder": 0, "dice": dice }))
    };
    year("2005-09-18", "444412");
    let best = year("2006-10-06", "五子登科");
    let person = named(&computer, "阿公");
    assert_eq!(person["gamesWithUnknownPrizes"], 2);
    assert_eq!(person["bestThrow"]["dice"], json!([4, 4, 4, 4, 1, 2]));
    assert_eq!(person["bestNamedThrow"], json!({ "levelName": best["zhuangyuan"]["levelName"], "gameId": best["id"] }));
    year("2007-09-25", "555551");
    assert_eq!(named(&computer, "阿公")["bestNamedThrow"], Value::Null);
}

#[test]
fn a_result_has_a_beaten_champions_throw_but_no_lesser_one() {
    let computer = Caller::new();
    let game = computer.call("new_game", json!({ "players": ["甲", "乙", "丙"] }));
    for dice in ["444412", "444456", "123456"] {
        computer.try_move("roll", &game["id"], json!({ "dice": dice })).unwrap();
    }
    let dice =
        |name| computer.call("person_results", json!({ "personId": named(&computer, name)["id"] }))[0]["dice"].take();
    assert_eq!([dice("甲"), dice("丙")], [json!([4, 4, 4, 4, 1, 2]), Value::Null]);
}

/// The ids of two people called 陈一, who have sat at one table.
fn namesakes(computer: &Caller) -> [Value; 2] {
    let game = computer.call("new_game", json!({ "players": ["陈一", "陈一"] }));
    [0, 1].map(|seat| game["players"][seat]["personId"].clone())
}

#[test]
fn a_latecomer_is_the_person_picked_unless_they_have_a_seat() {
    let computer = Caller::new();
    let [first, second] = namesakes(&computer);
    let game = computer.call("new_game", json!({ "players": ["甲", "乙"] }));
    let join = |id: &Value| {
        computer.try_move("host_action", &game["id"], json!({ "action": "join", "name": "陈一", "personId": id }))
    };
    assert!(join(&json!("nobody")).is_err());
    assert_eq!(join(&second).unwrap()["players"][2]["personId"], second);
    assert_ne!(join(&second).unwrap()["players"][3]["personId"], second);

    let shared = |other: &Value| computer.call("shared_tables", json!({ "personId": first, "otherId": other }));
    assert_eq!([shared(&second), shared(&game["players"][0]["personId"])], [1, 0]);
}

#[test]
fn a_picked_guest_stays_that_person_through_a_new_draw_and_a_merge() {
    let (here, there) = (Caller::new(), Caller::new());
    let [_, second] = namesakes(&here);
    let id = banquet(&here, &[["Tom", "乙"], ["ｔｏｍ", "陈一"]]);
    for _ in 0..2 {
        here.call("add_guest", json!({ "id": id, "name": "陈一", "personId": second }));
    }
    here.call("move_guest", json!({ "id": id, "guest": 1 }));
    here.call("reseat", json!({ "id": id, "by": "lot", "size": 3 }));
    exchange(&here, &there);
    there.call("start_banquet", json!({ "id": id }));

    let games: Vec<Value> = there.games().into_iter().filter(|game| game["banquet"].is_object()).collect();
    let mut seated: Vec<&Value> =
        games.iter().flat_map(|game| list(&game["players"])).map(|own| &own["personId"]).collect();
    assert!(seated.contains(&&second));
    seated.sort_by_key(|id| id.as_str());
    seated.dedup();
    assert_eq!(seated.len(), 5);
}

#[test]
fn a_match_made_by_merging_histories_can_be_undone_for_good() {
    let (here, there) = (Caller::new(), Caller::new());
    for computer in [&here, &there] {
        computer.call("new_game", json!({ "players": ["阿姨", ""] }));
    }
    exchange(&here, &there);
    let merged = here.call("merged_people", json!({ "personId": named(&here, "阿姨")["id"] }));
    assert_eq!(merged[0]["kind"], "match");
    here.call("separate_person", json!({ "personId": merged[0]["personId"] }));
    exchange(&here, &there);
    assert_eq!(there.people().len(), 2);
}
