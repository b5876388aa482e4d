use bobing_app::{Error, history::HistoryPage};
use serde_json::{Value, json};

use crate::support::{Caller, Home, ids, one_prize};

fn page(home: &Home, query: Value) -> HistoryPage {
    home.history(&serde_json::from_value(query).unwrap()).unwrap()
}

#[test]
fn history_is_newest_first_in_pages_and_filters_by_year_and_name() {
    let home = Home::new();
    let game = |date: &str, name: &str| home.play(json!({ "players": ["阿嬷", name], "date": date }), "0").id;
    let (middle, oldest, newest) = (game("2025-10-06", "甲"), game("2024-12-31", "O'Co %"), game("2025-10-06", "乙"));

    let first = page(&home, json!({ "limit": 2 }));
    assert_eq!((ids(&first.games), first.total), (vec![&*newest, &*middle], 3));
    let second = page(&home, json!({ "limit": 2, "cursor": first.next_cursor }));
    assert_eq!((ids(&second.games), second.total, &second.next_cursor), (vec![&*oldest], 3, &None));

    assert_eq!(ids(&page(&home, json!({ "year": 2024 })).games), [&oldest]);
    assert_eq!(ids(&page(&home, json!({ "player": " O'Co % " })).games), [&oldest]);
    assert_eq!(page(&home, json!({ "player": "%" })).total, 0);
    assert_eq!(page(&home, json!({ "player": "阿嬷", "year": 2025 })).total, 2);
}

#[test]
fn a_deleted_game_waits_in_the_bin_and_comes_back_whole() {
    let home = Home::new();
    let game = home.play(json!({ "players": ["甲", "乙"], "date": "2026-09-26" }), "444412");
    let game = home.retitle_game(&game.id, " 家宴 ").unwrap();
    assert_eq!(game.title.as_deref(), Some("家宴"));
    assert_eq!(
        json!(home.years().unwrap()),
        json!([{ "year": 2026, "midAutumn": "2026-09-25", "games": 1, "cardGames": 0 }])
    );

    home.delete_game(&game.id).unwrap();
    assert_eq!((page(&home, json!({})).total, home.years().unwrap().len()), (0, 0));
    assert_eq!(ids(&home.bin().unwrap()), [&game.id]);
    assert_eq!(home.roll(&game.at(), None), Err(Error::GameInBin));
    assert_eq!(home.restore_game(&game.id), Ok(game));
}

#[test]
fn a_replay_says_how_things_stood_after_each_throw() {
    let home = Home::new();
    let game = home.play(json!({ "players": ["甲", "乙"] }), "412235 444412 0 444411");
    home.undo(&game.at()).unwrap();
    let steps = home.replay(&game.id).unwrap();
    let holders: Vec<_> = steps.iter().map(|step| step.zhuangyuan.as_ref().map(|holder| holder.seat.0)).collect();
    assert_eq!(holders, [None, Some(1), Some(1)]);
    assert_eq!((steps[0].pool.yixiu, steps[0].winnings[0].prizes.yixiu, steps[1].winnings.len()), (31, 1, 0));
}

#[test]
fn an_earlier_year_is_added_without_throws() {
    let home = Home::new();
    let add = |more: Value| {
        let mut past =
            json!({ "date": "1998-10-05", "players": [{ "name": "阿公", "prizes": one_prize() }, { "name": "阿嬷" }] });
        past.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        home.add_past_game(serde_json::from_value(past).unwrap())
    };
    assert_eq!(add(json!({ "holder": 1, "dice": "123456" })), Err(Error::NotATitleThrow { dice: "123456".into() }));
    assert_eq!(add(json!({ "dice": "444412" })), Err(Error::TitleVacant));
    assert!(matches!(add(json!({ "holder": 2 })), Err(Error::BadRequest { .. })));
    assert_eq!(page(&home, json!({})).total, 0);

    let game = add(json!({ "holder": 1 })).unwrap();
    assert_eq!(json!(game.zhuangyuan), json!({ "seat": 1, "dice": null, "level": null, "levelName": null }));
    assert_eq!((game.pool.total(), game.start_pool.total(), game.status.key()), (0, 1, "finished"));
    assert_eq!(home.replay(&game.id), Ok(vec![]));
    assert_eq!(home.undo(&game.at()), Err(Error::EnteredByHand));
    let holder = home.person(game.players[1].person_id.as_ref().unwrap()).unwrap();
    assert_eq!((holder.titles, holder.expected_prizes), (1, 0.0));
}

#[test]
fn a_played_games_result_can_be_overruled_and_given_back_to_its_throws() {
    let computer = Caller::new();
    let id = computer.call("new_game", json!({ "players": ["甲", ""] }))["id"].take();
    computer.try_move("roll", &id, json!({ "dice": "444412" })).unwrap();
    let edit = |players: &[&str], holder: usize| {
        let players: Vec<_> = players.iter().map(|name| json!({ "name": name })).collect();
        let form =
            json!({ "gameId": id, "date": "2020-10-01", "players": players, "holder": holder, "dice": "444412" });
        computer.try_call("edit_past_game", form).map_err(|error| json!(error)["code"].clone())
    };
    assert_eq!(edit(&["丙"], 0), Err("seats-are-fixed".into()));
    assert_eq!(edit(&["丙", "Player 2"], 1), Err("still-in-play".into()));
    computer.try_move("stop_game", &id, json!({})).unwrap();

    let renamed = edit(&["丙", "Player 2"], 0).unwrap();
    let players = &renamed["players"];
    assert_eq!(json!([renamed["byHand"], players[0]["name"], players[1]["unnamed"]]), json!([false, "丙", true]));
    assert_eq!(edit(&["丙", "Player 2"], 1).unwrap()["zhuangyuan"]["seat"], 1);
    assert_eq!(computer.call("withdraw_result", json!({ "gameId": id })), renamed);
}
