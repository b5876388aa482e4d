//! The database connection. Every read and write goes through one of the wrappers here.

pub(crate) mod columns;
mod family;
pub(crate) mod format;
mod sql;

use std::{
    ops::Deref,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, Ordering},
    },
};

use rusqlite::{Connection, TransactionBehavior};

use crate::{Change, Error, Result, feed::Feed};
pub(crate) use family::Family;
pub(crate) use sql::{Sql, sql};

/// Whatever holds the history, such as a folder on a disk.
pub(crate) trait Keeper: Send + Sync {
    fn connect(&self) -> Result<Connection>;
    /// Why nothing can be written, if so.
    fn refusal(&self) -> Option<Error>;
    fn note(&self, written: Written);
    /// `None` if it is missing or damaged.
    fn read_photo(&self, id: &str) -> Option<Vec<u8>>;
    fn keep_photo(&self, id: &str, bytes: &[u8]) -> Result<()>;
}

/// What was committed, which decides how soon it is backed up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Written {
    /// Part of a game, which is backed up when it ends.
    Move,
    Edit,
    /// The end of a game or a merge.
    Result,
}

pub(crate) struct Store {
    connection: Mutex<Connection>,
    data_version: AtomicI64,
    pub(crate) feed: Arc<Feed>,
    /// Declared last, so that it outlasts the connection.
    keeper: Arc<dyn Keeper>,
}

/// A write transaction, and what the feed will be told when it commits.
pub(crate) struct Writer<'a> {
    connection: &'a Connection,
    pub(crate) change: Change,
}

impl Deref for Writer<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.connection
    }
}

impl Store {
    pub(crate) fn new(keeper: Arc<dyn Keeper>, feed: Arc<Feed>) -> Result<Self> {
        let connection = keeper.connect()?;
        Ok(Self { data_version: data_version(&connection)?.into(), connection: Mutex::new(connection), feed, keeper })
    }

    /// Runs `work` on one snapshot of the history.
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut connection = self.connection();
        let snapshot = connection.transaction()?;
        work(&snapshot)
    }

    pub(crate) fn connect(&self) -> Result<Connection> {
        self.keeper.connect()
    }

    /// Reads through a connection of its own, so that no throw waits for `work`.
    pub(crate) fn read_at_length<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut connection = self.connect()?;
        let snapshot = connection.transaction()?;
        work(&snapshot)
    }

    /// Runs `work` in one transaction, which is on disk before anyone hears of it. The feed hears of every
    /// one that writes a row.
    pub(crate) fn write<T>(&self, work: impl FnOnce(&mut Writer) -> Result<T>) -> Result<T> {
        self.keeper.refusal().map_or(Ok(()), Err)?;
        let mut connection = self.connection();
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let rows_before = transaction.total_changes();
        let mut writer = Writer { connection: &transaction, change: Change::default() };
        let value = work(&mut writer)?;
        let change = (transaction.total_changes() != rows_before).then_some(writer.change);
        transaction.commit()?;
        drop(connection);
        if let Some(change) = change {
            self.keeper.note(if change.game_id.is_some() { Written::Move } else { Written::Edit });
            self.feed.publish(&change);
        }
        Ok(value)
    }

    pub(crate) fn back_up_soon(&self) {
        self.keeper.note(Written::Result);
    }

    pub(crate) fn read_photo(&self, id: &str) -> Option<Vec<u8>> {
        self.keeper.read_photo(id)
    }

    pub(crate) fn keep_photo(&self, id: &str, bytes: &[u8]) -> Result<()> {
        self.keeper.keep_photo(id, bytes)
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
