use std::fs;

use bobing_app::{Error, keep::MergeReport, play::Game};
use serde_json::json;

use crate::support::Home;

/// Merges a fresh backup of `from` into `into`.
pub fn carry(from: &Home, into: &Home) -> MergeReport {
    let file = from.path().join("carried.sqlite3");
    from.back_up_to(&file).unwrap();
    into.merge(&file).unwrap()
}

fn counts(report: MergeReport) -> [usize; 4] {
    [report.added as usize, report.extended as usize, report.unchanged as usize, report.diverged.len()]
}

fn throw(home: &Home, id: &str, dice: &str) -> Game {
    home.roll(&home.game(id).unwrap().at(), Some(dice.parse().unwrap())).unwrap().game
}

fn names(home: &Home) -> Vec<(String, u32)> {
    let mut all: Vec<_> =
        home.hall_of_fame(&Default::default()).unwrap().people.into_iter().map(|p| (p.name, p.games)).collect();
    all.sort();
    all
}

#[test]
fn games_arrive_whole_and_only_once() {
    let (here, there) = (Home::new(), Home::new());
    let game = there.play(json!({ "players": ["甲", "甲", ""], "title": "家宴" }), "444412 x 0 441235");
    there.undo(&game.at()).unwrap();
    let past = json!({ "date": "1999-09-24", "players": [{ "name": "乙" }, { "name": "丙" }], "holder": 0 });
    there.add_past_game(serde_json::from_value(past).unwrap()).unwrap();

    assert_eq!(counts(carry(&there, &here)), [2, 0, 0, 0]);
    assert_eq!(counts(carry(&there, &here)), [0, 0, 2, 0]);
    assert_eq!(here.history(&Default::default()), there.history(&Default::default()));
    assert_eq!(here.hall_of_fame(&Default::default()), there.hall_of_fame(&Default::default()));
    assert_eq!(here.game_log(&game.id), there.game_log(&game.id));
}

#[test]
fn a_longer_log_wins_and_diverging_logs_are_both_kept_in_either_direction() {
    let (here, there) = (Home::new(), Home::new());
    let id = here.play(json!({ "players": ["甲", "乙"] }), "412235").id;
    carry(&here, &there);
    let further = throw(&there, &id, "444412");
    assert_eq!(counts(carry(&here, &there)), [0, 0, 1, 0]);
    assert_eq!(counts(carry(&there, &here)), [0, 1, 0, 0]);
    assert_eq!(here.game(&id), Ok(further));

    let ours = throw(&here, &id, "123456");
    throw(&there, &id, "444411");
    let fork = carry(&there, &here).diverged.remove(0);
    assert_eq!(here.game(&id).unwrap().players, ours.players);
    assert_eq!(here.game_log(&fork), there.game_log(&id));

    throw(&there, &id, "0");
    assert_eq!(counts(carry(&there, &here)), [0, 1, 0, 1]);
    assert_eq!(counts(carry(&here, &there)), [0, 0, 1, 1]);
    for (from, into) in [(&there, &here), (&here, &there)] {
        assert_eq!(counts(carry(from, into)), [0, 0, 2, 0]);
    }
    assert_eq!(here.history(&Default::default()), there.history(&Default::default()));
}

#[test]
fn deleting_and_renaming_both_travel() {
    let (here, there) = (Home::new(), Home::new());
    let id = here.play(json!({ "players": ["甲", "乙"] }), "").id;
    carry(&here, &there);
    here.delete_game(&id).unwrap();
    throw(&there, &id, "0");
    there.retitle_game(&id, "改过").unwrap();
    carry(&there, &here);
    let game = here.game(&id).unwrap();
    assert_eq!((game.in_bin, game.rolls, game.title.as_deref()), (true, 1, Some("改过")));
    carry(&here, &there);
    assert!(there.game(&id).unwrap().in_bin);
    there.restore_game(&id).unwrap();
    carry(&there, &here);
    assert!(!here.game(&id).unwrap().in_bin);
}

#[test]
fn people_are_matched_by_name_and_their_merges_and_renames_travel() {
    let (here, there) = (Home::new(), Home::new());
    here.play(json!({ "players": ["阿嬷", "小明"] }), "");
    let game = there.play(json!({ "players": ["阿嬷", "小红"] }), "");
    let other = there.play(json!({ "players": ["奶奶", "小红"] }), "");
    carry(&there, &here);
    assert_eq!(names(&here), [("奶奶".into(), 1), ("小明".into(), 1), ("小红".into(), 2), ("阿嬷".into(), 2)]);

    let person = |game: &Game, seat: usize| game.players[seat].person_id.clone().unwrap();
    there.merge_people(&person(&other, 0), &person(&game, 0)).unwrap();
    there.rename_person(&person(&game, 1), "小虹").unwrap();
    carry(&there, &here);
    assert_eq!(names(&here), [("小明".into(), 1), ("小虹".into(), 2), ("阿嬷".into(), 3)]);
}

#[test]
fn a_live_database_can_be_merged_and_bad_files_change_nothing() {
    let (here, there) = (Home::new(), Home::new());
    there.play(json!({ "players": ["甲", "乙"] }), "0 0");
    let file = |name: &str| there.path().join(name);
    let altered = |name: &str, sql: &str| {
        there.back_up_to(&file(name)).unwrap();
        rusqlite::Connection::open(file(name)).unwrap().execute_batch(sql).unwrap();
        file(name)
    };
    fs::write(file("text"), "甲,乙").unwrap();
    fs::write(file("cut"), &fs::read(altered("whole", "")).unwrap()[..9000]).unwrap();
    let refusals = [
        (file("text"), "not-a-history"),
        (file("cut"), "damaged-copy"),
        (altered("foreign", "PRAGMA application_id = 7"), "not-a-history"),
        (altered("newer", "PRAGMA user_version = 999"), "newer-format"),
        (altered("nonsense", "UPDATE events SET seat = 9"), "damaged-copy"),
        (here.path().join("bobing.sqlite3"), "own-file"),
    ];
    for (path, code) in refusals {
        assert_eq!(json!(here.merge(&path).unwrap_err())["code"], code, "{path:?}");
    }
    assert_eq!(here.back_up_to(&here.path().join("./bobing.sqlite3")), Err(Error::OwnFile));
    assert_eq!(here.history(&Default::default()).unwrap().total, 0);
    assert_eq!(counts(here.merge(&file("bobing.sqlite3")).unwrap()), [1, 0, 0, 0]);
}
