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
