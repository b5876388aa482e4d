//! Every statement is a file in the `sql` folder beside the code that runs it.

use std::borrow::Cow;

use rusqlite::{Connection, Params, Row};

use crate::Result;

/// The statement in `sql/NAME.sql`, or in several such files one after another.
macro_rules! sql {
    ($($name:literal),+) => {
        $crate::store::Sql::from_file(concat!($(include_str!(concat!("sql/", $name, ".sql"))),+))
    };
}
pub(crate) use sql;

pub(crate) struct Sql(Cow<'static, str>);

impl Sql {
    pub(crate) const fn from_file(text: &'static str) -> Self {
        Self(Cow::Borrowed(text))
    }

    /// Fills in the names of our own tables or columns. Values are always bound instead.
    pub(crate) fn with(self, gap: &str, names: &str) -> Self {
        Self(self.0.replace(gap, names).into())
    }

    /// Reads every row.
    pub(crate) fn all<T>(
        &self,
        db: &Connection,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        db.prepare_cached(&self.0)?.query_and_then(params, read)?.collect()
    }

    /// Reads the first row, if there is one.
    pub(crate) fn first<T>(
        &self,
        db: &Connection,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        db.prepare_cached(&self.0)?.query_and_then(params, read)?.next().transpose()
    }

    /// Reads a row that must be there.
    pub(crate) fn one<T>(
        &self,
        db: &Connection,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<T> {
        self.first(db, params, read)?.ok_or_else(|| rusqlite::Error::QueryReturnedNoRows.into())
    }

    pub(crate) fn exists(&self, db: &Connection, params: impl Params) -> Result<bool> {
        Ok(db.prepare_cached(&self.0)?.exists(params)?)
    }

    pub(crate) fn run(&self, db: &Connection, params: impl Params) -> Result<()> {
        db.prepare_cached(&self.0)?.execute(params)?;
        Ok(())
    }
}
