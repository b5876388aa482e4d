//! The order of automatic backups, what makes one, and restoring any of them.

use std::{fs, path::Path};

use bobing_app::{
    App, Error,
    keep::{self, BackupReason},
    play::NewGame,
};
use serde_json::json;

use crate::{
    recovery::{backups, history_of, play, total},
    support::Caller,
};

fn games_in_each(folder: &Path) -> Vec<u32> {
    keep::automatic_backups(folder).iter().map(|backup| backup.games).collect()
}

fn rename_backups(folder: &Path, name: impl Fn(&str) -> String) {
    for file in backups(folder) {
        fs::rename(&file, file.with_file_name(name(file.file_name().unwrap().to_str().unwrap()))).unwrap();
    }
}

#[test]
fn backups_made_under_a_clock_years_ahead_do_not_pass_for_the_newest() {
    let (folder, database) = history_of(5);
    rename_backups(folder.path(), |name| format!("{}2099{}", &name[..7], &name[11..]));
    (5..11).for_each(|seed| play(folder.path(), seed));
    assert_eq!(games_in_each(folder.path())[..5], [11, 10, 9, 8, 7]);
    fs::remove_file(database).unwrap();
    keep::recover(folder.path(), true).unwrap();
    assert_eq!(total(folder.path()), 11);
}

#[test]
fn backups_without_numbers_go_by_their_games_and_come_before_numbered_ones() {
    let (folder, _) = history_of(3);
    rename_backups(folder.path(), |name| {
        let year = if name.contains("_2-games") { "2099" } else { "2020" };
        format!("{year}{}", &name[11..])
    });
    assert_eq!(games_in_each(folder.path()), [3, 2, 1]);
    keep::recover(folder.path(), false).unwrap();
    play(folder.path(), 7);
    assert_eq!(games_in_each(folder.path()), [1, 3, 2, 1]);
    keep::restore_backup(folder.path(), &keep::automatic_backups(folder.path())[2].name).unwrap();
    assert_eq!(total(folder.path()), 2);
}

#[test]
fn edits_are_backed_up_by_closing_time_and_throws_and_reading_are_not() {
    let (folder, _) = history_of(0);
    let open = || App::open(folder.path()).unwrap();
    let game = open().new_game(NewGame::with_players(["甲", "乙"])).unwrap();
    open().roll(&game.at(), None).unwrap();
    open().mark_shown(&game.id).unwrap();
    assert_eq!((total(folder.path()), backups(folder.path()).len()), (1, 1));

    let app = open();
    (1..=20).for_each(|number| drop(app.retitle_game(&game.id, &format!("第{number}次")).unwrap()));
    drop(app);
    assert!(backups(folder.path()).len() < 5, "a run of edits makes one backup");
    keep::recover(folder.path(), true).unwrap();
    assert_eq!(open().game(&game.id).unwrap().title.as_deref(), Some("第20次"));
}

#[test]
fn a_restore_is_announced_and_can_be_taken_back() {
    let caller = Caller::new();
    let folder = caller.session.data_dir();
    (0..3).for_each(|seed| play(folder, seed));
    let game = caller.call("new_game", json!({ "players": ["丙", "丁"] }));
    caller.call("roll", json!({ "gameId": game["id"], "revision": 0 }));
    let before = caller.shown();
    let oldest = keep::automatic_backups(folder).pop().unwrap();
    caller.changes();

    let restored = caller.call("restore_backup", json!({ "name": oldest.name }));
    assert!(caller.changes().iter().any(|change| change.replaced));
    assert_eq!((caller.games().len(), &restored["setAside"]), (1, &json!(null)));
    assert_eq!(keep::newest_good_backup(folder).unwrap().games, 1);

    (3..10).for_each(|seed| play(folder, seed));
    let kept = keep::automatic_backups(folder).into_iter().find(|own| own.reason == BackupReason::BeforeRestore);
    assert_eq!(restored["keptAs"], kept.unwrap().name);
    caller.call("restore_backup", json!({ "name": restored["keptAs"] }));
    assert_eq!(caller.shown(), before);
}

#[test]
fn a_bad_backup_changes_nothing_and_a_damaged_history_is_set_aside() {
    let (folder, database) = history_of(3);
    let names: Vec<String> = keep::automatic_backups(folder.path()).into_iter().map(|backup| backup.name).collect();
    let restore = |name: &str| keep::restore_backup(folder.path(), name);
    for damage in [vec![], vec![7; 5000]] {
        fs::write(folder.path().join("backups").join(&names[1]), damage).unwrap();
        assert_eq!(restore(&names[1]), Err(Error::DamagedCopy));
    }
    assert_eq!(restore("../bobing.sqlite3"), Err(Error::UnknownBackup));
    assert_eq!((total(folder.path()), backups(folder.path()).len()), (3, 3));

    fs::write(&database, [7; 5000]).unwrap();
    let aside = restore(&names[2]).unwrap().set_aside.unwrap();
    assert_eq!(fs::read(Path::new(&aside).join("bobing.sqlite3")).unwrap(), [7; 5000]);
    assert_eq!(total(folder.path()), 1);

    fs::remove_file(database).unwrap();
    assert_eq!(restore(&names[0]), Ok(keep::Restored::default()));
    assert_eq!(total(folder.path()), 3);
}
