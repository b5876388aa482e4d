//! Whole rows, carried from one history to another of the same format.

use std::rc::Rc;

use rusqlite::{
    Connection, Params, ToSql, params_from_iter,
    types::{FromSql, ToSqlOutput, ValueRef},
};
use serde::Serialize;

use crate::{
    Error, Result,
    store::{Sql, columns, sql},
};

/// A value with an order, which breaks ties the same way on every computer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) enum Cell {
    Null,
    Integer(i64),
    /// Its bits.
    Real(u64),
    Text(String),
}

impl Cell {
    fn read(value: ValueRef) -> Result<Self> {
        Ok(match value {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Integer(number),
            ValueRef::Real(number) => Self::Real(number.to_bits()),
            text => Self::Text(text.as_str().map_err(Error::damaged)?.to_owned()),
        })
    }

    fn as_value(&self) -> ValueRef<'_> {
        match self {
            Self::Null => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Real(bits) => ValueRef::Real(f64::from_bits(*bits)),
            Self::Text(text) => text.as_str().into(),
        }
    }
}

impl ToSql for Cell {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(self.as_value()))
    }
}

impl From<Option<i64>> for Cell {
    fn from(number: Option<i64>) -> Self {
        number.map_or(Self::Null, Self::Integer)
    }
}

/// Columns that are edited as one. The first is the time of the edit, and the later edit wins.
pub(super) type Edit = &'static [&'static str];

/// A column that it lacks reads as NULL, and is not written.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct StoredRow {
    names: Rc<[String]>,
    cells: Vec<Cell>,
}

impl StoredRow {
    pub(super) fn all(db: &Connection, query: &Sql, params: impl Params) -> Result<Vec<Self>> {
        let mut shared: Option<Rc<[String]>> = None;
        query.all(db, params, |row| {
            let names = shared.get_or_insert_with(|| row.as_ref().column_names().map(str::to_owned).collect()).clone();
            let cells = (0..names.len()).map(|index| Cell::read(row.get_ref(index)?)).collect::<Result<_>>()?;
            Ok(Self { names, cells })
        })
    }

    pub(super) fn cell(&self, column: &str) -> &Cell {
        self.names.iter().position(|name| name == column).map_or(&Cell::Null, |index| &self.cells[index])
    }

    pub(super) fn cells(&self, columns: &[&str]) -> Vec<&Cell> {
        columns.iter().map(|column| self.cell(column)).collect()
    }

    pub(super) fn cells_except(&self, columns: &[&str]) -> impl Iterator<Item = &Cell> {
        self.names.iter().zip(&self.cells).filter(|(name, _)| !columns.contains(&name.as_str())).map(|(_, cell)| cell)
    }

    pub(super) fn get<T: FromSql>(&self, column: &str) -> Result<T> {
        T::column_result(self.cell(column).as_value()).map_err(|error| Error::damaged(format!("{column}: {error}")))
    }

    pub(super) fn set(&mut self, column: &str, value: impl Into<Cell>) {
        if let Some(index) = self.names.iter().position(|name| name == column) {
            self.cells[index] = value.into();
        }
    }

    pub(super) fn with(mut self, column: &str, value: impl Into<Cell>) -> Self {
        self.set(column, value);
        self
    }

    pub(super) fn copy_from(&mut self, other: &Self, columns: &[&str]) {
        columns.iter().for_each(|column| self.set(column, other.cell(column).clone()));
    }

    /// Whether `other` had the later edit.
    pub(super) fn take_later(&mut self, other: &Self, edit: Edit) -> bool {
        let is_later = other.cells(edit) > self.cells(edit);
        if is_later {
            self.copy_from(other, edit);
        }
        is_later
    }

    pub(super) fn take_earlier(&mut self, other: &Self, column: &str) {
        self.set(column, self.cell(column).min(other.cell(column)).clone());
    }

    /// Inserts the row, or overwrites the one with its key, and returns its rowid.
    pub(super) fn put(&self, db: &Connection, table: &'static str) -> Result<i64> {
        Self::put_all(db, table, [self.clone()])?;
        Ok(self.get::<Option<i64>>("key")?.unwrap_or_else(|| db.last_insert_rowid()))
    }

    pub(super) fn put_all(db: &Connection, table: &'static str, rows: impl IntoIterator<Item = Self>) -> Result<()> {
        // The names come from our own table, so nothing in a foreign file reaches the SQL.
        let names: Vec<String> = sql!("column_names").all(db, [table], columns::value)?;
        let updates: Vec<String> = names.iter().map(|name| format!("{name} = excluded.{name}")).collect();
        let marks = vec!["?"; names.len()].join(", ");
        let put = sql!("put_row").with("{table}", table).with("{marks}", &marks).with("{updates}", &updates.join(", "));
        rows.into_iter().try_for_each(|row| put.run(db, params_from_iter(names.iter().map(|name| row.cell(name)))))
    }
}
