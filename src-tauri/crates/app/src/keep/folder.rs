//! The data folder while its history is open.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use rusqlite::Connection;

use super::{
    automatic::AutomaticBackups,
    database::{self, DATABASE},
    lock::{FolderLock, LOCK},
    upgrade,
};
use crate::{
    App, Error, Result,
    edge::files,
    feed::Feed,
    store::{Keeper, Store},
};

pub(crate) struct Folder {
    path: PathBuf,
    backups: AutomaticBackups,
    /// Declared last, so that it is released after a backup in progress has ended.
    _lock: FolderLock,
}

impl Folder {
    /// Creates or upgrades the history as needed.
    pub(crate) fn open(path: &Path) -> Result<(Arc<Self>, Store)> {
        fs::create_dir_all(path)?;
        let lock = FolderLock::shared_when(path, || upgrade::is_current(path), || upgrade::upgrade(path))?;
        let feed = Arc::<Feed>::default();
        let backups = AutomaticBackups::start(path.to_owned(), Arc::clone(&feed));
        let folder = Arc::new(Self { path: path.to_owned(), backups, _lock: lock });
        let store = Store::new(folder.clone(), feed)?;
        Ok((folder, store))
    }

    pub(super) fn refuse_own_file(&self, path: &Path) -> Result<()> {
        let Ok(path) = path.canonicalize() else { return Ok(()) };
        let own = [DATABASE, &format!("{DATABASE}-wal"), &format!("{DATABASE}-shm"), LOCK];
        let is_own = own.iter().any(|name| self.path.join(name).canonicalize().is_ok_and(|own| own == path));
        if is_own { Err(Error::OwnFile) } else { Ok(()) }
    }
}

impl Keeper for Folder {
    fn connect(&self) -> Result<Connection> {
        database::connect(&self.path.join(DATABASE))
    }

    fn back_up_soon(&self) {
        self.backups.request();
    }
}

impl App {
    /// Saves a document where the user asked.
    pub fn save_file(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.folder.refuse_own_file(path)?;
        files::replace(path, |scratch| Ok(fs::write(scratch, bytes)?))
    }

    /// Writes a copy of the whole history, for safe keeping or to merge on another computer.
    pub fn back_up_to(&self, path: &Path) -> Result<()> {
        self.folder.refuse_own_file(path)?;
        database::copy(&self.folder.connect()?, path)
    }

    /// Reads every page of the history, to find damage that no query has met yet.
    pub fn check_history(&self) -> Result<()> {
        self.store.read_at_length(database::check)
    }
}
