use std::{
    fs,
    path::{Path, PathBuf},
    thread,
};

use bobing_app::{
    App, Error, keep,
    play::{NewGame, Throws},
};
use tempfile::TempDir;

/// A closed history with one backup for each of its games.
pub fn history_of(games: u64) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    (0..games).for_each(|seed| play(folder.path(), seed));
    let database = folder.path().join("bobing.sqlite3");
    (folder, database)
}

pub fn play(folder: &Path, seed: u64) {
    let throws = Throws::Virtual { seed: Some(seed) };
    App::open(folder).unwrap().play_whole_game(NewGame::with_players(["甲", "乙"]), throws).unwrap();
}

pub fn total(folder: &Path) -> u32 {
    App::open(folder).unwrap().history(&Default::default()).unwrap().total
}

pub fn backups(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder.join("backups")).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

#[test]
fn each_game_is_backed_up_and_old_backups_are_thinned() {
    let (folder, _) = history_of(8);
    // A sixth stays if the games straddled the hour.
    assert!((5..=6).contains(&backups(folder.path()).len()));
    assert_eq!(keep::newest_good_backup(folder.path()).unwrap().games, 8);
}

#[test]
fn damage_of_any_kind_is_set_aside_and_the_newest_good_backup_restored() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes[..16].fill(0),
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(1),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.rchunks_mut(4096).next().unwrap().fill(0xff),
    ];
    for damage in damages {
        let (folder, database) = history_of(3);
        let mut bytes = fs::read(&database).unwrap();
        damage(&mut bytes);
        fs::write(&database, &bytes).unwrap();
        fs::write(backups(folder.path()).pop().unwrap(), &bytes).unwrap();

        let found = App::open(folder.path()).and_then(|app| app.check_history());
        assert!(matches!(found, Err(Error::Damaged { .. })), "{found:?}");
        assert_eq!(keep::newest_good_backup(folder.path()).unwrap().games, 2);
        let aside = keep::recover(folder.path(), true).unwrap();
        assert!(fs::read(aside.join("bobing.sqlite3")).unwrap() == bytes);
        assert_eq!(total(folder.path()), 2);
        let mode: String = rusqlite::Connection::open(&database)
            .unwrap()
            .pragma_query_value(None, "journal_mode", |row| row.get(0))
            .unwrap();
        assert_eq!(mode, "wal");
    }
}

#[test]
fn without_a_backup_the_file_stays_until_the_user_starts_afresh() {
    let (folder, database) = history_of(0);
    fs::write(&database, "not a database, but somebody's all the same").unwrap();
    assert_eq!(keep::recover(folder.path(), true), Err(Error::NoBackup));
    assert!(database.exists());
    assert!(keep::recover(folder.path(), false).unwrap().join("bobing.sqlite3").exists());
    assert_eq!(total(folder.path()), 0);
}

#[test]
fn a_lost_file_beside_backups_is_not_a_new_history_unless_the_user_says_so() {
    let losses: [fn(&Path); 4] = [
        |_| {},
        |file| fs::write(file, "").unwrap(),
        |file| fs::write(file, "\n").unwrap(),
        |file| rusqlite::Connection::open(file).unwrap().pragma_update(None, "journal_mode", "WAL").unwrap(),
    ];
    for (leave, (restore, games)) in losses.into_iter().flat_map(|loss| [(loss, (true, 2)), (loss, (false, 0))]) {
        let (folder, database) = history_of(2);
        fs::remove_file(&database).unwrap();
        leave(&database);
        for _ in 0..2 {
            assert!(matches!(App::open(folder.path()), Err(Error::Damaged { .. })));
        }
        keep::recover(folder.path(), restore).unwrap();
        assert_eq!([total(folder.path()), total(folder.path())], [games; 2]);
        play(folder.path(), 9);
        assert_eq!(keep::newest_good_backup(folder.path()).unwrap().games, games + 1);
    }
}

#[cfg(unix)]
#[test]
fn a_file_deleted_while_it_is_open_is_not_replaced_by_a_blank_one() {
    let (folder, database) = history_of(2);
    let app = App::open(folder.path()).unwrap();
    app.new_game(NewGame::with_players(["甲", "乙"])).unwrap();
    fs::remove_file(&database).unwrap();
    assert!(matches!(app.check_history(), Err(Error::Damaged { .. })));
    drop(app);
    assert!(!database.exists());
    assert_eq!(backups(folder.path()).len(), 2);
}

#[test]
fn a_newer_format_is_refused_untouched() {
    let (folder, database) = history_of(1);
    rusqlite::Connection::open(&database).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&database).unwrap();
    assert!(matches!(App::open(folder.path()), Err(Error::NewerFormat { found: 999, .. })));
    assert!(fs::read(&database).unwrap() == before);
}

#[test]
fn programs_that_start_together_on_an_empty_folder_all_get_in() {
    let (folder, _) = history_of(0);
    let path = folder.path();
    thread::scope(|scope| (0..6).for_each(|seed| drop(scope.spawn(move || play(path, seed)))));
    assert_eq!(total(path), 6);
}
