//! A host without files: its vault, and histories as bytes.

use std::{
    collections::HashMap,
    fs,
    sync::{Arc, Mutex},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use bobing_app::{
    App, Error, Follower, Session,
    keep::{BackupReason, Vault, games_in},
    play::NewGame,
};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{album::jpeg, support::Home};

const FORMAT_3: &[u8] = include_bytes!("../../../../../tests/databases/format-3.sqlite3");

type Backup = (BackupReason, Vec<u8>);

#[derive(Clone)]
struct Kept {
    file: String,
    photos: Arc<Mutex<HashMap<String, Vec<u8>>>>,
    backups: Arc<Mutex<Vec<Backup>>>,
    _folder: Arc<TempDir>,
}

impl Kept {
    fn new(bytes: &[u8]) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let file = folder.path().join("history").display().to_string();
        fs::write(&file, bytes).unwrap();
        Self { file, photos: Arc::default(), backups: Arc::default(), _folder: folder }
    }

    fn open(&self) -> Result<Arc<App>, Error> {
        Session::in_vault(self.clone(), self.clone()).app()
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(&self.file).unwrap()
    }
}

impl Vault for Kept {
    fn address(&self) -> &str {
        &self.file
    }

    fn read_photo(&self, id: &str) -> Option<Vec<u8>> {
        self.photos.lock().unwrap().get(id).cloned()
    }

    fn keep_photo(&self, id: &str, bytes: &[u8]) {
        self.photos.lock().unwrap().insert(id.to_owned(), bytes.to_vec());
    }

    fn back_up(&self, reason: BackupReason) {
        self.backups.lock().unwrap().push((reason, self.bytes()));
    }
}

impl Follower for Kept {
    fn opened(&self, _: &Arc<App>) {}
}

/// Gives the game's id and the photograph's.
fn game_with_photo(app: &App, width: u16) -> (String, String) {
    let game = app.new_game(NewGame::with_players(["甲", "乙"])).unwrap();
    app.roll(&game.at(), Some("441235".parse().unwrap())).unwrap();
    let photo = app.add_photo(&game.id, &BASE64_STANDARD.decode(jpeg(width, 10)).unwrap()).unwrap().photos.remove(0);
    (game.id, photo)
}

#[test]
fn games_and_photographs_go_from_a_vault_to_a_folder_and_back() {
    let (vault, home) = (Kept::new(&[]).open().unwrap(), Home::new());
    let made = [game_with_photo(&vault, 100), game_with_photo(&home, 200)];
    let file = home.path().join("carried");
    fs::write(&file, vault.back_up_to_bytes().unwrap()).unwrap();
    home.merge(&file).unwrap();
    home.back_up_to(&file).unwrap();
    vault.merge_bytes(&fs::read(&file).unwrap()).unwrap();
    for (game, photo) in made {
        assert_eq!(vault.game(&game).unwrap().players[0].prizes.erju, 1);
        assert_eq!(vault.game(&game), home.game(&game));
        assert_eq!(vault.photo_url(&photo).unwrap(), home.photo_url(&photo).unwrap());
    }
    assert_eq!(vault.merge(&file), Err(Error::DesktopOnly));
}

#[test]
fn a_folders_own_file_merges_though_it_asks_for_a_log() {
    let folder = tempfile::tempdir().unwrap();
    let (game, _) = game_with_photo(&App::open(folder.path()).unwrap(), 100);
    let bytes = fs::read(folder.path().join("bobing.sqlite3")).unwrap();
    assert_eq!(bytes[18..20], [2, 2]);
    let vault = Kept::new(&[]).open().unwrap();
    vault.merge_bytes(&bytes).unwrap();
    assert_eq!(vault.game(&game).unwrap().rolls, 1);
}

#[test]
fn an_older_history_is_backed_up_before_its_upgrade() {
    let kept = Kept::new(FORMAT_3);
    kept.open().unwrap().check_history().unwrap();
    kept.open().unwrap();
    let backups = kept.backups.lock().unwrap();
    let [(BackupReason::BeforeUpgrade, before)] = &backups[..] else { panic!("{} backups", backups.len()) };
    let format = |bytes: &[u8]| bytes[63];
    assert_eq!((format(before), format(&kept.bytes())), (3, 5));
    assert_eq!(games_in(before).unwrap(), games_in(&kept.bytes()).unwrap());
    assert_ne!(games_in(before), Ok(0));
}

#[test]
fn a_newer_history_is_refused_untouched() {
    let kept = Kept::new(&[]);
    kept.open().unwrap();
    Connection::open(&kept.file).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let (before, newer) = (kept.bytes(), Error::NewerFormat { found: 99, supported: 5 });
    assert_eq!(kept.open().err(), Some(newer.clone()));
    assert!(kept.bytes() == before);
    assert_eq!(Home::new().merge_bytes(&before), Err(newer));
}

#[test]
fn bytes_that_are_not_a_whole_history_change_nothing() {
    let kept = Kept::new(&[]);
    let vault = kept.open().unwrap();
    let before = kept.bytes();
    assert_eq!(vault.merge_bytes(b""), Err(Error::NotAHistory));
    assert_eq!(vault.merge_bytes("姓名,桌号".as_bytes()), Err(Error::NotAHistory));
    for length in [17, 100, 4096, FORMAT_3.len() / 2, FORMAT_3.len() - 4096] {
        assert_eq!(vault.merge_bytes(&FORMAT_3[..length]), Err(Error::DamagedCopy), "{length}");
    }
    assert!(kept.bytes() == before);
}
