//! The data folder while its history is open.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use rusqlite::{Connection, MAIN_DB};

use super::{
    automatic::AutomaticBackups,
    backups,
    database::{self, DATABASE},
    lock::{FolderLock, LOCK},
    photos,
    reading_copy::ReadingCopy,
    upgrade,
};
use crate::{
    App, Error, Result,
    edge::files,
    feed::Feed,
    store::{Keeper, Store, Written},
};

pub(crate) struct Folder {
    pub(super) path: PathBuf,
    access: Access,
}

enum Access {
    Saving {
        backups: AutomaticBackups,
        /// Declared last, so that it is released after a backup in progress has ended.
        _lock: FolderLock,
    },
    Reading(ReadingCopy),
}

impl Folder {
    /// Creates or upgrades the history as needed. Where the disk takes no writes, it is opened for reading.
    pub(crate) fn open(path: &Path) -> Result<(Arc<Self>, Store)> {
        match Self::open_for_saving(path) {
            Err(refusal @ (Error::ReadOnly | Error::DiskFull | Error::Storage { .. })) if path.is_dir() => {
                Self::open_for_reading(path, refusal)
            }
            opened => opened,
        }
    }

    pub(crate) fn open_for_saving(path: &Path) -> Result<(Arc<Self>, Store)> {
        fs::create_dir_all(path)?;
        // SQLite would open it, and leave a log beside it that is read-only too.
        if path.join(DATABASE).metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(Error::ReadOnly);
        }
        let lock = FolderLock::shared_when(path, || upgrade::is_current(path), || upgrade::upgrade(path))?;
        let db = database::connect_to_history(path)?;
        if db.is_readonly(MAIN_DB)? {
            return Err(Error::ReadOnly);
        }
        // If the disk has no room for them now, they stay where they are until the next start.
        photos::unpack(&db, path).ok();
        let feed = Arc::<Feed>::default();
        let backups = AutomaticBackups::start(path.to_owned(), Arc::clone(&feed));
        Self::with_store(path, Access::Saving { backups, _lock: lock }, feed)
    }

    fn open_for_reading(path: &Path, refusal: Error) -> Result<(Arc<Self>, Store)> {
        if database::is_blank(path) {
            return Err(if backups::list(path).is_empty() { refusal } else { database::lost() });
        }
        match ReadingCopy::load(path, refusal.clone()) {
            Ok(copy) => Self::with_store(path, Access::Reading(copy), Arc::default()),
            Err(error @ (Error::Damaged { .. } | Error::NewerFormat { .. })) => Err(error),
            Err(_) => Err(refusal),
        }
    }

    fn with_store(path: &Path, access: Access, feed: Arc<Feed>) -> Result<(Arc<Self>, Store)> {
        let folder = Arc::new(Self { path: path.to_owned(), access });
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
    fn read_photo(&self, id: &str) -> Option<Vec<u8>> {
        photos::read(&self.path, id)
    }

    fn keep_photo(&self, id: &str, bytes: &[u8]) -> Result<()> {
        self.refusal().map_or(Ok(()), Err)?;
        photos::keep(&self.path, id, bytes)
    }

    fn connect(&self) -> Result<Connection> {
        match &self.access {
            Access::Saving { .. } => database::connect_to_history(&self.path),
            Access::Reading(copy) => copy.connect(),
        }
    }

    fn refusal(&self) -> Option<Error> {
        match &self.access {
            Access::Saving { .. } => None,
            Access::Reading(copy) => Some(copy.refusal.clone()),
        }
    }

    fn note(&self, written: Written) {
        if let Access::Saving { backups, .. } = &self.access {
            backups.note(written);
        }
    }
}

impl App {
    /// Why every change is refused, if the disk was full or read-only when the history was opened.
    pub fn cannot_save(&self) -> Option<Error> {
        self.folder.as_ref()?.refusal()
    }

    pub(super) fn folder(&self) -> Result<&Folder> {
        self.folder.as_deref().ok_or(Error::DesktopOnly)
    }

    /// Saves a document where the user asked.
    pub fn save_file(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.folder()?.refuse_own_file(path)?;
        files::replace(path, |scratch| Ok(fs::write(scratch, bytes)?))
    }

    /// Writes a copy of the whole history, for safe keeping or to merge on another computer.
    pub fn back_up_to(&self, path: &Path) -> Result<()> {
        self.folder()?.refuse_own_file(path)?;
        database::copy_with(&self.store.connect()?, path, |copy| {
            photos::embed(&mut Connection::open(copy)?, |id| self.store.read_photo(id))
        })
    }

    /// Reads every page of the history, to find damage that no query has met yet.
    pub fn check_history(&self) -> Result<()> {
        self.store.read_at_length(database::check)
    }
}
