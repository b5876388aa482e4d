use std::sync::{Arc, Mutex};

use bobing_app::{
    App, Error,
    play::{Game, GameAt, LogEntry, NewGame, RealThrow, ThrowKind, Throws},
};
use bobing_rules::{RuleError, Status, Throw, Tier};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::support::{Home, one_prize, set_up};

/// Whether `actual` has all that `expected` has; it may have more fields.
fn covers(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => fields.iter().all(|(key, value)| covers(&actual[key], value)),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| covers(a, b)),
        _ => actual == expected,
    }
}

#[test]
fn whole_games_match_their_vectors_throw_by_throw() {
    let home = Home::new();
    let vectors: Vec<&str> = include_str!("../../../../../tests/vectors/bobing-games.jsonl").lines().collect();
    assert_eq!(vectors.len(), 13);
    for line in vectors {
        let vector: Value = serde_json::from_str(line).unwrap();
        let mut game = home.new_game(set_up(json!({ "players": vector["players"] }))).unwrap();
        for throw in vector["throws"].as_array().unwrap() {
            game = home.roll(&game.at(), Some(throw.as_str().unwrap().parse().unwrap())).unwrap().game;
        }
        assert!(covers(&json!(game), &vector["expect"]), "{}: {}", vector["case"], json!(game));
    }
}

#[test]
fn an_outcome_has_the_contract_fields_and_the_log_says_which_dice_were_real() {
    let home = Home::new();
    let mut game = home.new_game(NewGame::with_players(["甲", "乙"])).unwrap();
    assert_eq!(game.revision, 0);
    let expected = [
        ("142453", json!({ "seat": 0, "dice": [1, 4, 2, 4, 5, 3], "level": 2, "tier": "erju", "award": "prize" })),
        ("0", json!({ "seat": 1, "dice": null, "level": null, "tier": null, "award": "nothing" })),
        ("x", json!({ "seat": 0, "dice": null, "level": null, "tier": null, "award": "nothing" })),
        ("444411", json!({ "seat": 1, "level": 12, "tier": "zhuangyuan", "award": "crowned" })),
    ];
    for (throw, outcome) in expected {
        let rolled = home.roll(&game.at(), Some(throw.parse().unwrap())).unwrap();
        assert!(covers(&json!(rolled.outcome), &outcome), "{}", json!(rolled.outcome));
        game = rolled.game;
    }
    let drawn = home.roll(&game.at(), None).unwrap().outcome;
    let log = home.game_log(&game.id).unwrap();
    let kinds: Vec<Value> = log.iter().map(|entry| json!(entry)["kind"].clone()).collect();
    assert_eq!(kinds, ["real", "blank", "void", "real", "virtual"]);
    assert_eq!(drawn.kind, ThrowKind::Virtual);
    assert_eq!(log.last(), Some(&LogEntry::Throw(drawn)));
}

#[test]
fn names_are_trimmed_numbered_and_limited_in_characters() {
    let home = Home::new();
    let forty = "👨‍👩‍👧".repeat(20) + &"喆".repeat(20);
    let game = home.new_game(NewGame::with_players(["\u{3000}阿嬷 ", " ", "Jose\u{301}", &forty])).unwrap();
    let names: Vec<&str> = game.players.iter().map(|player| player.name.as_str()).collect();
    assert_eq!(names, ["阿嬷", "Player 2", "José", &forty]);
    let refusal =
        |name: String| json!(home.new_game(NewGame::with_players([name, "乙".into()])).unwrap_err())["code"].clone();
    assert_eq!(refusal(forty + "喆"), "text-too-long");
    assert_eq!(refusal("a\u{1b}[2J".into()), "control-character");
}

#[test]
fn a_known_name_is_that_person_but_equal_names_stay_two_and_defaults_are_nobody() {
    let home = Home::new();
    let persons =
        |new: Value| -> Vec<_> { home.play(new, "").players.into_iter().map(|player| player.person_id).collect() };
    let first = persons(json!({ "players": ["阿嬷", "陈一", "陈一", "", "玩家 5"] }));
    assert!(first[1].is_some() && first[2].is_some() && first[1] != first[2]);
    assert_eq!(first[3..], [None, None]);
    let second = persons(json!({ "players": ["陈一", "阿嬷", "陈一"], "people": [first[2], null, first[1]] }));
    assert_eq!(second, [first[2].clone(), first[0].clone(), first[1].clone()]);
}

#[test]
fn bad_moves_are_refused_with_a_code_and_change_nothing() {
    let home = Home::new();
    let game = home.play(json!({ "players": ["甲", "乙"], "pool": one_prize() }), "0 412235");
    let before = home.history(&Default::default()).unwrap();
    let stale = GameAt { revision: 1, ..game.at() };
    let unknown = GameAt { game_id: "nope".into(), revision: 0 };
    let dice = |value: Value| Throw::try_from(serde_json::from_value::<RealThrow>(value).unwrap()).unwrap_err();
    let refusals = [
        (home.roll(&game.at(), None).unwrap_err(), json!({ "code": "game-over" })),
        (home.stop_game(&game.at()).unwrap_err(), json!({ "code": "game-over" })),
        (home.undo(&stale).unwrap_err(), json!({ "code": "stale-revision", "seen": 1, "current": 2 })),
        (home.roll(&unknown, None).unwrap_err(), json!({ "code": "unknown-game", "id": "nope" })),
        (home.new_game(NewGame::with_players(["甲"])).unwrap_err(), json!({ "code": "player-count", "found": 1 })),
        (home.new_game(NewGame::with_players([""; 13])).unwrap_err(), json!({ "code": "player-count", "found": 13 })),
        (dice(json!([1, 2, 3, 4, 5])), json!({ "code": "dice-count", "found": 5 })),
        (dice(json!([1, 2, 3, 4, 5, 7])), json!({ "code": "bad-face", "found": "7" })),
        (dice(json!([1, 2, 3, 4, 5, 260])), json!({ "code": "bad-face", "found": "260" })),
        (dice(json!([1, 2, 3, 4, 5, 1.5])), json!({ "code": "bad-face", "found": "1.5" })),
        (dice(json!(true)), json!({ "code": "bad-request" })),
    ];
    for (error, expected) in refusals {
        assert!(covers(&json!(error), &expected), "{}", json!(error));
    }
    let extra = home.play_whole_game(
        set_up(json!({ "players": ["丙", "丁"], "pool": one_prize() })),
        Throws::Real(&["412235".parse().unwrap(), Throw::Void]),
    );
    assert_eq!(extra, Err(Error::TooManyThrows { used: 1 }));
    assert_eq!(home.history(&Default::default()).unwrap(), before);
}

#[test]
fn undo_reopens_a_finished_or_stopped_game() {
    let home = Home::new();
    let finished = home.play(json!({ "players": ["甲", "乙"], "pool": one_prize() }), "444412 412235");
    let reopened = home.undo(&finished.at()).unwrap();
    assert_eq!(
        (reopened.status, reopened.rolls, reopened.undone_throws, reopened.revision),
        (Status::Playing, 1, 1, 3)
    );
    let stopped = home.stop_game(&reopened.at()).unwrap();
    assert_eq!((stopped.status, &stopped.zhuangyuan), (Status::Stopped, &finished.zhuangyuan));
    let start = home.undo(&home.undo(&stopped.at()).unwrap().at()).unwrap();
    assert_eq!((start.rolls, start.can_undo, &start.zhuangyuan), (0, false, &None));
    assert_eq!(home.undo(&start.at()), Err(RuleError::NothingToUndo.into()));
}

#[test]
fn the_game_last_shown_or_created_is_resumed_while_it_is_unfinished() {
    let home = Home::new();
    let first = home.new_game(NewGame::with_players(["甲", "乙"])).unwrap();
    let second = home.new_game(NewGame::with_players(["丙", "丁"])).unwrap();
    home.play(json!({ "players": ["戊", "己"] }), "0");
    assert_eq!(App::open(home.path()).unwrap().game_to_resume(), Ok(Some(second)));
    home.mark_shown(&first.id).unwrap();
    assert_eq!(home.game_to_resume(), Ok(Some(first.clone())));
    home.stop_game(&first.at()).unwrap();
    assert_eq!(home.game_to_resume(), Ok(None));
}

#[test]
fn the_feed_reports_own_moves_and_another_programs() {
    let home = Home::new();
    let game = home.new_game(NewGame::with_players(["甲", "乙"])).unwrap();
    let heard = Arc::new(Mutex::new(Vec::new()));
    let sink = Arc::clone(&heard);
    home.subscribe(move |change| sink.lock().unwrap().push(change.revision));
    let game = home.roll(&game.at(), None).unwrap().game;
    home.notice_outside_changes().unwrap();
    App::open(home.path()).unwrap().roll(&game.at(), None).unwrap();
    home.notice_outside_changes().unwrap();
    assert_eq!(*heard.lock().unwrap(), [Some(1), None]);
}

/// The view without the two counters that an undo moves forward.
fn position(game: &Game) -> Game {
    let mut game = game.clone();
    (game.revision, game.undone_throws) = (0, 0);
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(815), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn undo_restores_the_earlier_view(
        players in 2..=12_usize,
        steps in prop::collection::vec(prop::option::weighted(0.7, "[1-644]{6}|4444[1-6]{2}|x|0"), 1..60),
    ) {
        let home = Home::new();
        let pool = json!({ "yixiu": 3, "erju": 2, "sijin": 0, "sanhong": 1, "duitang": 0 });
        let mut game = home.new_game(set_up(json!({ "players": vec![""; players], "pool": pool }))).unwrap();
        let mut earlier = Vec::new();
        for step in steps {
            match step {
                Some(throw) if game.status == Status::Playing => {
                    earlier.push((position(&game), home.game_log(&game.id).unwrap()));
                    game = home.roll(&game.at(), Some(throw.parse().unwrap())).unwrap().game;
                }
                _ => if let Some(view) = earlier.pop() {
                    game = home.undo(&game.at()).unwrap();
                    prop_assert_eq!((position(&game), home.game_log(&game.id).unwrap()), view);
                },
            }
            for tier in Tier::ALL {
                let won: u32 = game.players.iter().map(|player| player.prizes[tier]).sum();
                prop_assert_eq!(won + game.pool[tier], game.start_pool[tier]);
            }
        }
    }
}
