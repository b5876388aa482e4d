//! The history of a host without files, such as a browser.

use std::{path::PathBuf, sync::Arc};

use rusqlite::Connection;

use super::BackupReason;
use crate::{
    App, Error, Follower, Result, Session,
    album::photo_id,
    session::Source,
    store::{Keeper, Store, Written, format},
};

/// Holds one database file and the photographs. The host sees to it that what was committed lasts, and it
/// answers the commands for backups and recovery itself.
pub trait Vault: Send + Sync {
    /// The file's name for SQLite. Connections to it take turns.
    fn address(&self) -> &str;
    fn read_photo(&self, id: &str) -> Option<Vec<u8>>;
    fn keep_photo(&self, id: &str, bytes: &[u8]);
    /// The file as it is now is worth a copy.
    fn back_up(&self, reason: BackupReason);
}

impl Session {
    pub fn in_vault(vault: impl Vault + 'static, follower: impl Follower + 'static) -> Self {
        Self::over(PathBuf::new(), Box::new(InVault(Arc::new(vault))), Box::new(follower))
    }
}

struct InVault(Arc<dyn Vault>);

/// Creates or upgrades the history as needed. A newer one is refused before anything is written.
pub(crate) fn open(vault: Arc<dyn Vault>) -> Result<Store> {
    let keeper = InVault(vault);
    let mut db = keeper.connect()?;
    let found = format::version(&db).map_err(|error| match error {
        Error::NotAHistory => Error::damaged(error),
        other => other,
    })?;
    if (1..format::CURRENT).contains(&found) {
        keeper.0.back_up(BackupReason::BeforeUpgrade);
    }
    if found < format::CURRENT {
        // As on the desktop. It counts only for a new file.
        db.pragma_update(None, "page_size", 4096)?;
        format::migrate(&mut db, &format::migrations())?;
    }
    Store::new(Arc::new(keeper), Arc::default())
}

impl Source for InVault {
    fn open(&self) -> Result<App> {
        App::open_vault(Arc::clone(&self.0))
    }

    fn open_for_saving(&self) -> Result<App> {
        self.open()
    }
}

impl Keeper for InVault {
    fn connect(&self) -> Result<Connection> {
        let connection = Connection::open(self.0.address())?;
        connection.set_prepared_statement_cache_capacity(128);
        // With these, the file is the only one, and it changes only at a commit.
        connection.pragma_update(None, "journal_mode", "MEMORY")?;
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        connection.pragma_update(None, "cache_spill", false)?;
        connection.pragma_update(None, "foreign_keys", true)?;
        Ok(connection)
    }

    fn refusal(&self) -> Option<Error> {
        None
    }

    fn note(&self, written: Written) {
        if written == Written::Result {
            self.0.back_up(BackupReason::Routine);
        }
    }

    fn read_photo(&self, id: &str) -> Option<Vec<u8>> {
        self.0.read_photo(id).filter(|bytes| photo_id(bytes) == id)
    }

    fn keep_photo(&self, id: &str, bytes: &[u8]) -> Result<()> {
        self.0.keep_photo(id, bytes);
        Ok(())
    }
}
