//! A diverged copy's id is the first game's, `~`, and a suffix. That finds all versions of a
//! game whichever way files have travelled.

use rusqlite::Connection;
use uuid::Uuid;

use super::rows::Record;
use crate::Result;

fn origin(id: &str) -> &str {
    id.split('~').next().unwrap_or_default()
}

pub(super) fn fork_id(id: &str) -> String {
    format!("{}~{:08x}", origin(id), Uuid::new_v4().as_fields().0)
}

/// The one with this very id comes first.
pub(super) fn versions_of(db: &Connection, table: &'static str, id: &str) -> Result<Vec<Record>> {
    let sql =
        format!("SELECT * FROM {table} WHERE id = ?1 OR id BETWEEN ?1 || '~' AND ?1 || '~~' ORDER BY id != ?2, key");
    Record::all(db, &sql, (origin(id), id))
}
