use bobing_app::{
    Error,
    card_games::CardGame,
    doudizhu::Doudizhu,
    export::{Document, Format, Language},
};
use serde_json::{Value, from_value, json};

use crate::{merging::carry, support::Home};

fn sheet(home: &Home, players: [&str; 3]) -> String {
    home.new_doudizhu(&from_value(json!({ "players": players })).unwrap()).unwrap().game.id
}

fn act(home: &Home, id: &str, action: Value) -> Result<Doudizhu, Error> {
    home.doudizhu_act(&home.doudizhu(id)?.game.at(), &from_value(action).unwrap())
}

fn win(home: &Home, id: &str, landlord: usize) -> Doudizhu {
    let tally = json!({ "bombs": 1, "hardBombs": 0, "rocket": false, "plays": [2, 2, 2], "winner": "landlord" });
    let hand = json!({ "landlord": landlord, "bid": 1, "robs": 0, "doubled": [false, false, false], "tally": tally });
    act(home, id, json!({ "action": "quick", "hand": hand })).unwrap();
    act(home, id, json!({ "action": "settle" })).unwrap();
    act(home, id, json!({ "action": "book" })).unwrap()
}

fn listed(home: &Home, query: Value) -> Vec<CardGame> {
    home.card_games(&from_value(query).unwrap()).unwrap()
}

fn scores(game: &CardGame) -> Vec<i64> {
    game.players.iter().map(|player| player.score).collect()
}

#[test]
fn card_games_share_the_people_and_the_yearbook_but_not_bobings_history() {
    let home = Home::new();
    let bobing = home.play(json!({ "players": ["甲", "乙"] }), "");
    let id = sheet(&home, ["甲", "丙", ""]);
    let game = win(&home, &id, 0).game;
    assert_eq!(game.players[0].person_id, bobing.players[0].person_id);
    assert_eq!(home.history(&Default::default()).unwrap().total, 1);
    assert_eq!(json!(home.years().unwrap()[0])["cardGames"], 1);
    assert_eq!(listed(&home, json!({ "personId": bobing.players[1].person_id })), []);

    home.merge_people(game.players[1].person_id.as_ref().unwrap(), bobing.players[1].person_id.as_ref().unwrap())
        .unwrap();
    assert_eq!(scores(&listed(&home, json!({ "personId": bobing.players[1].person_id }))[0]), [12, -6, -6]);

    home.set_card_game_binned(&id, true).unwrap();
    assert_eq!([json!({}), json!({ "inBin": true })].map(|query| listed(&home, query).len()), [0, 1]);
    assert_eq!(act(&home, &id, json!({ "action": "undo" })), Err(Error::GameInBin));
}

#[test]
fn the_window_reopens_whichever_unfinished_game_it_showed_last() {
    let home = Home::new();
    let bobing = home.play(json!({ "players": ["甲", "乙"] }), "");
    let id = sheet(&home, ["", "", ""]);
    let resumed = || home.card_game_to_resume().unwrap().map(|game| game.id);
    act(&home, &id, json!({ "action": "deal", "first": 0 })).unwrap();
    assert_eq!(resumed(), Some(id.clone()));
    home.mark_shown(&bobing.id).unwrap();
    assert_eq!(resumed(), None);
    home.mark_card_game_shown(&id).unwrap();
    act(&home, &id, json!({ "action": "restart" })).unwrap();
    assert_eq!(resumed(), Some(id.clone()));

    // The next day, only a hand in play is worth reopening.
    let db = rusqlite::Connection::open(home.path().join("bobing.sqlite3")).unwrap();
    let age = || db.execute("UPDATE card_events SET at = at - 13 * 3600000", []).unwrap();
    age();
    assert_eq!(resumed(), None);
    act(&home, &id, json!({ "action": "undo" })).unwrap();
    age();
    assert_eq!(resumed(), Some(id));
}

#[test]
fn card_games_merge_once_extend_and_are_both_kept_when_they_diverge() {
    let (here, there) = (Home::new(), Home::new());
    let id = sheet(&there, ["甲", "乙", "丙"]);
    let points =
        there.new_twenty_four(&from_value(json!({ "players": ["甲"], "computers": ["easy"] })).unwrap()).unwrap();
    assert_eq!([carry(&there, &here).added, carry(&there, &here).added], [2, 0]);
    assert_eq!(json!(here.twenty_four(&points.game.id).unwrap()), json!(points));

    win(&there, &id, 0);
    assert_eq!(carry(&there, &here).extended, 1);
    win(&here, &id, 1);
    win(&there, &id, 2);
    let fork = carry(&there, &here).diverged_card_games.remove(0);
    assert_eq!([&id, &fork].map(|id| scores(&here.doudizhu(id).unwrap().game)), [[6, 6, -12], [6, -12, 6]]);
    assert!(carry(&there, &here).diverged_card_games.is_empty());
    assert_eq!(listed(&here, json!({})).len(), 3);
}

#[test]
fn a_score_sheet_is_exported_with_names_as_text() {
    let home = Home::new();
    let id = sheet(&home, ["=1+1", "<b>", "丙"]);
    win(&home, &id, 0);
    let export = |format| {
        String::from_utf8(home.export(&Document::Doudizhu(id.clone()), format, Language::English).unwrap()).unwrap()
    };
    let csv = export(Format::Csv);
    assert!(csv.contains("1,'=1+1,Base 3 · Bid 1 ×1 · 1 bomb ×2,12,-6,-6") && csv.contains("<b>,'=1+1,6"), "{csv}");
    assert!(!export(Format::Html).contains("<b>") && !csv.contains('⟦'));
}

#[test]
fn a_refused_camel_step_is_not_stored_and_undo_reaches_past_a_new_race() {
    let home = Home::new();
    let step = |step: Value| home.camel_step(from_value(step).unwrap());
    let moved = step(json!({ "step": "roll", "face": { "camel": "red", "pips": 3 } })).unwrap();
    let refusal = step(json!({ "step": "roll", "face": { "camel": "red", "pips": 1 } })).unwrap_err();
    assert_eq!(json!(refusal), json!({ "code": "die-gone", "die": "red" }));
    step(json!({ "step": "new-race", "edition": "first" })).unwrap();
    assert_eq!(home.camel_undo(), Ok(moved));
    assert!(!home.camel_undo().unwrap().can_undo);
}

#[test]
fn simulated_races_depend_on_the_seed_and_not_on_the_threads() {
    let home = Home::new();
    let race = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| home.camel_race().unwrap())
    };
    assert_eq!(race(1), race(3));
}

#[test]
fn a_time_out_draws_and_discards_in_one_step() {
    let home = Home::new();
    let before = home.new_twenty_four(&from_value(json!({ "players": ["甲", "乙"] })).unwrap()).unwrap();
    let after = home.twenty_four_act(&before.game.at(), &from_value(json!({ "action": "time-out" })).unwrap()).unwrap();
    assert_eq!(
        (after.turn, after.deck_size, &after.seats[0].hand),
        (Some(1), before.deck_size - 1, &before.seats[0].hand)
    );
}

#[test]
fn a_void_hand_merges_once_and_differs_from_a_hand_that_was_played() {
    let (here, there) = (Home::new(), Home::new());
    let id = sheet(&there, ["甲", "乙", "丙"]);
    carry(&there, &here);
    let void = json!({ "action": "void", "first": 0 });
    let after = act(&there, &id, void.clone()).unwrap();
    assert_eq!((after.hands_played, after.next_to_open, after.game.finished), (1, 1, true));
    act(&here, &id, void.clone()).unwrap();
    assert!(carry(&there, &here).diverged_card_games.is_empty());
    assert_eq!(here.doudizhu(&id).unwrap().records, after.records);

    act(&there, &id, void).unwrap();
    win(&here, &id, 0);
    assert_eq!(carry(&there, &here).diverged_card_games.len(), 1);
}

#[test]
fn an_export_says_why_a_wild_base_is_higher_and_names_the_rocket() {
    let home = Home::new();
    let id = sheet(&home, ["甲", "乙", "丙"]);
    let tally = json!({ "bombs": 0, "hardBombs": 0, "rocket": true, "plays": [2, 2, 2], "winner": "landlord" });
    let hand = json!({ "landlord": 0, "bid": 1, "robs": 0, "doubled": [false, false, false], "tally": tally });
    act(&home, &id, json!({ "action": "configure", "settings": { "wild": true } })).unwrap();
    act(&home, &id, json!({ "action": "quick", "hand": hand })).unwrap();
    act(&home, &id, json!({ "action": "settle" })).unwrap();
    let booked = act(&home, &id, json!({ "action": "book" })).unwrap();
    assert_eq!(json!(booked.records[0].scored)["factors"][1], json!({ "reason": "bombs", "count": 1, "times": 2 }));
    let csv = String::from_utf8(home.export(&Document::Doudizhu(id), Format::Csv, Language::English).unwrap()).unwrap();
    assert!(csv.contains("Base 3 → 5 with wild cards · Bid 1 ×1 · Rocket ×2,20,-10,-10"), "{csv}");
}

#[test]
fn a_default_name_keeps_its_number_wherever_its_seat_is_drawn() {
    let home = Home::new();
    let mut seats_of_the_first = Vec::new();
    for seed in 0..8 {
        let new = json!({ "players": ["", "乙"], "computers": ["easy"], "seed": seed });
        let mut players = home.new_twenty_four(&from_value(new).unwrap()).unwrap().game.players;
        seats_of_the_first.extend(players.iter().position(|own| own.unnamed && own.computer.is_none()));
        players.sort_by_key(|own| own.number);
        assert_eq!(Vec::from_iter(players.iter().map(|own| &own.name)), ["Player 1", "乙", "Player 3"]);
        assert!(players[2].computer.is_some());
    }
    assert!(seats_of_the_first.iter().any(|&seat| seat > 0));
}

#[test]
fn a_game_stored_without_the_newer_choices_has_open_tries_and_numbers_by_seat() {
    let home = Home::new();
    let new = json!({ "players": ["", "", "", ""], "openTries": false, "seed": 1 });
    let id = home.new_twenty_four(&from_value(new).unwrap()).unwrap().game.id;
    let db = rusqlite::Connection::open(home.path().join("bobing.sqlite3")).unwrap();
    db.execute("UPDATE card_games SET setup = json_remove(setup, '$.privateTries', '$.numbers')", []).unwrap();
    let round = home.twenty_four(&id).unwrap();
    assert!(round.open_tries);
    assert_eq!(Vec::from_iter(round.game.players.iter().map(|own| own.number)), [1, 2, 3, 4]);
}

#[test]
fn the_space_next_to_a_tile_has_the_worth_of_moving_it_there() {
    let home = Home::new();
    let step = |step: Value| home.camel_step(from_value(step).unwrap()).unwrap();
    let bare = home.camel_odds().unwrap().tiles;
    step(json!({ "step": "tile", "space": 4, "tile": "minus" }));
    assert_eq!(home.camel_odds().unwrap().shifts, [bare[1].clone()]);
    let mut dragged = home.camel_tile_moves(4).unwrap();
    dragged.sort_by_key(|spot| spot.space);
    assert_eq!(dragged, bare);
    assert_eq!(json!(home.camel_tile_moves(9).unwrap_err()), json!({ "code": "no-tile", "space": 9 }));
    assert_eq!(step(json!({ "step": "move-tile", "from": 4, "to": 5 })).tiles[0].space, 5);
    assert_eq!(home.camel_undo().unwrap().tiles[0].space, 4);
}
