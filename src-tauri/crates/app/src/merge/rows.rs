//! Whole rows, carried from one history to another of the same format.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{
    Connection, Row, params_from_iter,
    types::{FromSql, Value},
};

use crate::{
    Error, Result,
    store::{columns, sql},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct StoredRow(BTreeMap<String, Value>);

/// Our key for each of theirs.
#[derive(Default)]
pub(super) struct Keys(pub(super) HashMap<i64, i64>);

impl StoredRow {
    pub(super) fn read(row: &Row) -> Result<Self> {
        let names = row.as_ref().column_names().enumerate();
        Ok(Self(names.map(|(index, name)| Ok((name.to_owned(), row.get(index)?))).collect::<Result<_>>()?))
    }

    pub(super) fn value(&self, column: &str) -> Value {
        self.0.get(column).cloned().unwrap_or(Value::Null)
    }

    pub(super) fn get<T: FromSql>(&self, column: &str) -> Result<T> {
        T::column_result((&self.value(column)).into()).map_err(|error| Error::damaged(format!("{column}: {error}")))
    }

    pub(super) fn with(mut self, column: &str, value: impl Into<Value>) -> Self {
        self.0.insert(column.to_owned(), value.into());
        self
    }

    pub(super) fn with_columns_of(self, other: &Self, columns: &[&str]) -> Self {
        columns.iter().fold(self, |row, column| row.with(column, other.value(column)))
    }

    /// Inserts the row, or overwrites the one with its key, and returns its rowid.
    pub(super) fn put(self, db: &Connection, table: &'static str) -> Result<i64> {
        let key: Option<i64> = self.get("key")?;
        Self::put_all(db, table, [self])?;
        Ok(key.unwrap_or_else(|| db.last_insert_rowid()))
    }

    pub(super) fn put_all(db: &Connection, table: &'static str, rows: impl IntoIterator<Item = Self>) -> Result<()> {
        // The names come from our own table, so nothing in a foreign file reaches the SQL.
        let names: Vec<String> = sql!("column_names").all(db, [table], columns::value)?;
        let updates: Vec<String> = names.iter().map(|name| format!("{name} = excluded.{name}")).collect();
        let marks = vec!["?"; names.len()].join(", ");
        let put = sql!("put_row").with("{table}", table).with("{marks}", &marks).with("{updates}", &updates.join(", "));
        rows.into_iter().try_for_each(|row| put.run(db, params_from_iter(names.iter().map(|name| row.value(name)))))
    }
}

impl Keys {
    /// Points a column of one of their rows at our row.
    pub(super) fn translate(&self, row: StoredRow, column: &str) -> Result<StoredRow> {
        let Some(theirs) = row.get::<Option<i64>>(column)? else { return Ok(row) };
        let ours = self.0.get(&theirs).ok_or_else(|| Error::damaged(format!("a {column} is missing")))?;
        Ok(row.with(column, *ours))
    }
}
