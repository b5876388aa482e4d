//! The tables last played at stay in memory, so that a throw costs the same however long its game is.

use std::collections::VecDeque;

use rusqlite::Connection;

use super::table::{self, Table};
use crate::{App, Result, games, store::Family};

const MOST_KEPT: usize = 16;

/// The latest first.
#[derive(Default)]
struct RecentTables(VecDeque<Table>);

impl RecentTables {
    fn take(&mut self, key: i64) -> Option<Table> {
        self.0.remove(self.0.iter().position(|table| table.key == key)?)
    }

    fn keep(&mut self, table: Table) {
        self.0.push_front(table);
        self.0.truncate(MOST_KEPT);
    }
}

impl App {
    /// Runs `work` on a game as `db` has it, whoever wrote to it last.
    pub(crate) fn with_table<T>(
        &self,
        db: &Connection,
        id: &str,
        work: impl FnOnce(&mut Table) -> Result<T>,
    ) -> Result<T> {
        let key = games::key_of(db, Family::Bobing, id)?;
        table::refuse_if_typed(db, key)?;
        let kept = self.memory.with(|recent: &mut RecentTables| recent.take(key));
        let current = kept.map(|table| table.caught_up(db)).transpose()?.flatten();
        let mut table = current.map_or_else(|| Table::load(db, key), Ok)?;
        let result = work(&mut table);
        self.memory.with(|recent: &mut RecentTables| recent.keep(table));
        result
    }
}
