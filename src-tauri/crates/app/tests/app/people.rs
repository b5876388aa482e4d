use bobing_app::{Error, people::Person};
use serde_json::{Value, json};

use crate::support::{Caller, Home, one_prize};

fn hall(home: &Home, query: Value) -> Vec<Person> {
    home.hall_of_fame(&serde_json::from_value(query).unwrap()).unwrap().people
}

fn records(home: &Home) -> Vec<(String, u32, u32, u32)> {
    hall(home, json!({}))
        .into_iter()
        .map(|person| (person.name, person.games, person.titles, person.prizes.total()))
        .collect()
}

#[test]
fn the_hall_counts_titles_only_when_a_game_is_over_and_skips_the_bin() {
    let home = Home::new();
    home.play(json!({ "players": ["甲", "乙", ""], "pool": one_prize() }), "444412 444456 0 412235");
    home.play(json!({ "players": ["甲", "乙"] }), "444411");
    let deleted = home.play(json!({ "players": ["甲", "丙"], "pool": one_prize() }), "444444 412235");
    home.delete_game(&deleted.id).unwrap();
    assert_eq!(records(&home), [("乙".into(), 2, 1, 0), ("甲".into(), 2, 0, 1)]);
    let best = hall(&home, json!({ "search": "甲" })).remove(0).best_throw.unwrap();
    assert_eq!((best.dice.to_string(), best.level_name), ("444411".into(), Some("chajinhua")));
}

#[test]
fn luck_counts_blank_throws_but_not_void_or_undone_ones_or_empty_tiers() {
    let home = Home::new();
    let pool = json!({ "yixiu": 1, "erju": 5, "sijin": 0, "sanhong": 0, "duitang": 0 });
    let game = home.play(json!({ "players": ["甲", "乙"], "pool": pool }), "412235 0 0 0 x 0 441235");
    home.undo(&game.at()).unwrap();
    let person = home.person(game.players[0].person_id.as_ref().unwrap()).unwrap();
    assert_eq!(person.thrown_prizes, 1);
    assert!((person.expected_prizes - (17_400.0 + 2.0 * 9_300.0) / 46_656.0).abs() < 1e-12);
}

#[test]
fn merged_people_are_one_under_either_name_and_a_rename_corrects_their_games() {
    let home = Home::new();
    let first = home.play(json!({ "players": ["阿麽", "乙"], "pool": one_prize() }), "412235");
    let second = home.play(json!({ "players": ["奶奶", "乙"], "pool": one_prize() }), "444412 412235");
    let [amah, granny] = [&first, &second].map(|game| game.players[0].person_id.clone().unwrap());
    home.merge_people(&granny, &amah).unwrap();
    home.merge_people(&amah, &granny).unwrap();
    assert_eq!(home.rename_person(&amah, " "), Err(Error::EmptyName));
    let merged = home.rename_person(&amah, "阿嬷").unwrap();
    assert_eq!((merged.games, merged.titles, merged.other_names), (2, 1, vec!["奶奶".to_owned()]));

    let name_in = |id: &str| home.game(id).unwrap().players.remove(0).name;
    assert_eq!([name_in(&first.id), name_in(&second.id)], ["阿嬷", "奶奶"]);
    assert_eq!(home.play(json!({ "players": ["奶奶", "乙"] }), "").players[0].person_id, Some(amah));
    assert_eq!(home.history(&serde_json::from_value(json!({ "player": "阿嬷" })).unwrap()).unwrap().total, 3);
}

fn champion_of(computer: &Caller, name: &str) -> Value {
    computer.call("add_past_game", json!({ "date": "2006-10-06", "players": [{ "name": name }], "holder": 0 }))
}

fn person_of(game: &Value) -> &Value {
    &game["players"][0]["personId"]
}

#[test]
fn letter_case_width_and_the_bin_make_no_second_person() {
    let computer = Caller::new();
    let namesakes = computer.call("new_game", json!({ "players": ["Tom Li", "Tom Li"] }));
    computer.call("delete_game", json!({ "gameId": namesakes["id"] }));
    for name in ["Tom Li", "TOM  LI", "ｔｏｍ　ｌｉ"] {
        assert_eq!(person_of(&champion_of(&computer, name)), person_of(&namesakes));
    }
    computer.call("rename_person", json!({ "personId": person_of(&namesakes), "name": "Thomas" }));
    assert!(computer.games().iter().all(|game| game["players"][0]["name"] == "Thomas"));
}

#[test]
fn undoing_a_merge_gives_each_their_games_and_their_spelling_back() {
    for (correct_games, merged_name) in [(false, "阿工"), (true, "阿公")] {
        let computer = Caller::new();
        let (slip, right) = (champion_of(&computer, "阿工"), champion_of(&computer, "阿公"));
        let before = computer.shown();
        let merge = json!({ "personId": person_of(&slip), "intoId": person_of(&right), "correctGames": correct_games });
        assert_eq!(computer.call("merge_people", merge)["titles"], 2);
        assert_eq!(computer.call("game", json!({ "gameId": slip["id"] }))["players"][0]["name"], merged_name);

        let merged = computer.call("merged_people", json!({ "personId": person_of(&right) }));
        assert_eq!(merged[0]["name"], "阿工");
        computer.call("separate_person", json!({ "personId": merged[0]["personId"] }));
        assert_eq!(computer.shown(), before);
    }
}
