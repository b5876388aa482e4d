//! The database connection. Every read and write goes through one of the two wrappers here.

pub(crate) mod columns;
pub(crate) mod format;
pub(crate) mod lock;

use std::{
    fs,
    ops::Deref,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use rusqlite::{Connection, TransactionBehavior};

use crate::{Change, Result, feed::Feed};
use lock::FolderLock;

pub(crate) const DATABASE: &str = "bobing.sqlite3";
/// How long to wait for another process before reporting `busy`.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Store {
    connection: Mutex<Connection>,
    data_version: AtomicI64,
    pub(crate) data_dir: PathBuf,
    pub(crate) feed: Arc<Feed>,
    /// Declared last, so that it is released after the connection closes.
    _lock: FolderLock,
}

/// A write transaction, and what the feed will be told when it commits.
pub(crate) struct Writer<'a> {
    connection: &'a Connection,
    pub(crate) change: Option<Change>,
}

impl Deref for Writer<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.connection
    }
}

impl Store {
    pub(crate) fn open(data_dir: &Path) -> Result<Self> {
        fs::create_dir_all(data_dir)?;
        let lock = FolderLock::shared_when(data_dir, || format::is_current(data_dir), || format::upgrade(data_dir))?;
        let connection = connect(&data_dir.join(DATABASE))?;
        Ok(Self {
            data_version: data_version(&connection)?.into(),
            connection: Mutex::new(connection),
            data_dir: data_dir.to_owned(),
            feed: Arc::default(),
            _lock: lock,
        })
    }

    /// Runs `work` on one snapshot of the history.
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut connection = self.connection();
        let snapshot = connection.transaction()?;
        work(&snapshot)
    }

    /// Runs `work` in one transaction, which is on disk before anyone hears of it.
    pub(crate) fn write<T>(&self, work: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        let mut connection = self.connection();
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut writer = Writer { connection: &transaction, change: Some(Change::default()) };
        let value = work(&mut writer)?;
        let change = writer.change;
        transaction.commit()?;
        drop(connection);
        if let Some(change) = change {
            self.feed.publish(&change);
        }
        Ok(value)
    }

    pub(crate) fn notice_outside_changes(&self) -> Result<()> {
        let version = data_version(&self.connection())?;
        if self.data_version.swap(version, Ordering::Relaxed) != version {
            self.feed.publish(&Change::default());
        }
        Ok(())
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        // A panic rolls its transaction back, so the connection is still sound.
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(64);
    // `fullfsync` is what makes FULL reach the disk on macOS.
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
    Ok(connection)
}

fn data_version(connection: &Connection) -> Result<i64> {
    Ok(connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

#[cfg(test)]
mod tests {
    use crate::{App, Error, play::NewGame};

    fn app_after(pragma: &str) -> (tempfile::TempDir, App, crate::play::Game) {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(folder.path()).unwrap();
        let game = app.new_game(NewGame::with_players(["甲", "乙"])).unwrap();
        app.store.connection().execute_batch(pragma).unwrap();
        (folder, app, game)
    }

    #[test]
    fn commits_are_durable() {
        let (_folder, app, _) = app_after("");
        let settings = "SELECT * FROM pragma_journal_mode, pragma_synchronous";
        let found: (String, i32) = app.store.connection().query_row(settings, [], |row| row.try_into()).unwrap();
        assert_eq!(found, ("wal".into(), 2));
    }

    #[test]
    fn a_read_only_database_refuses_a_throw_and_keeps_the_game() {
        let (_folder, app, game) = app_after("PRAGMA query_only = ON");
        assert_eq!(app.roll(&game.at(), None), Err(Error::ReadOnly));
        assert_eq!(app.game(&game.id), Ok(game));
    }

    #[test]
    fn a_full_database_refuses_a_throw_and_takes_it_once_there_is_room() {
        let (_folder, app, mut game) = app_after("PRAGMA max_page_count = 1");
        let refusal = loop {
            match app.roll(&game.at(), Some(bobing_rules::Throw::Blank)) {
                Ok(rolled) => game = rolled.game,
                Err(error) => break error,
            }
        };
        assert_eq!(refusal, Error::DiskFull);
        assert_eq!(app.game(&game.id).as_ref(), Ok(&game));
        app.store.connection().execute_batch("PRAGMA max_page_count = 100000").unwrap();
        assert_eq!(app.roll(&game.at(), None).unwrap().game.rolls, game.rolls + 1);
    }
}
