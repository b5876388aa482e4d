//! Whole rows, carried from one history to another of the same format.

use std::collections::BTreeMap;

use rusqlite::{Connection, Params, params_from_iter, types::Value};

use crate::{Error, Result, store::columns};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Record(BTreeMap<String, Value>);

impl Record {
    pub(super) fn all(db: &Connection, sql: &str, params: impl Params) -> Result<Vec<Self>> {
        columns::all(db, sql, params, |row| {
            let names = row.as_ref().column_names().enumerate();
            Ok(Self(names.map(|(index, name)| Ok((name.to_owned(), row.get(index)?))).collect::<Result<_>>()?))
        })
    }

    pub(super) fn value(&self, column: &str) -> Value {
        self.0.get(column).cloned().unwrap_or(Value::Null)
    }

    pub(super) fn get<T: rusqlite::types::FromSql>(&self, column: &str) -> Result<T> {
        T::column_result((&self.value(column)).into()).map_err(|error| Error::damaged(format!("{column}: {error}")))
    }

    pub(super) fn with(mut self, column: &str, value: impl Into<Value>) -> Self {
        self.0.insert(column.to_owned(), value.into());
        self
    }

    /// Inserts the row, or overwrites the one with its key, and returns its rowid.
    pub(super) fn put(&self, db: &Connection, table: &'static str) -> Result<i64> {
        // The names come from our own table, so nothing in a foreign file reaches the SQL.
        let names: Vec<String> = columns::all(db, "SELECT name FROM pragma_table_info(?)", [table], columns::value)?;
        let updates: Vec<String> = names.iter().map(|name| format!("{name} = excluded.{name}")).collect();
        let marks = vec!["?"; names.len()].join(", ");
        let sql = format!("INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO UPDATE SET {}", updates.join(", "));
        columns::run(db, &sql, params_from_iter(names.iter().map(|name| self.value(name))))?;
        Ok(self.get::<Option<i64>>("key")?.unwrap_or_else(|| db.last_insert_rowid()))
    }
}
