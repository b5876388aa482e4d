//! How the rules' types are kept in columns. A value that does not read back is damage.

use std::{fmt::Display, str::FromStr};

use bobing_rules::{Level, Prizes, Seat, Tier};
use rusqlite::Row;
use serde::{Serialize, de::DeserializeOwned};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

/// Reads a query's first column.
pub(crate) fn value<T: rusqlite::types::FromSql>(row: &Row) -> Result<T> {
    Ok(row.get(0)?)
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(row: &Row, column: &str) -> Result<T> {
    maybe_parsed(row, column)?.ok_or_else(|| Error::damaged(format!("{column} is missing")))
}

pub(crate) fn maybe_parsed<T: FromStr<Err: Display>>(row: &Row, column: &str) -> Result<Option<T>> {
    row.get::<_, Option<String>>(column)?.map(|text| text.parse().map_err(Error::damaged)).transpose()
}

/// Reads an enum that is stored under its JSON name.
pub(crate) fn word<T: DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    serde_json::from_value(row.get::<_, String>(column)?.into()).map_err(Error::damaged)
}

pub(crate) fn word_for(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

/// Reads a query's first column, which holds JSON.
pub(crate) fn json<T: DeserializeOwned>(row: &Row) -> Result<T> {
    serde_json::from_str(&row.get::<_, String>(0)?).map_err(Error::damaged)
}

pub(crate) fn maybe_json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<Option<T>> {
    row.get::<_, Option<String>>(column)?.map(|json| serde_json::from_str(&json).map_err(Error::damaged)).transpose()
}

pub(crate) fn index(row: &Row, column: &str) -> Result<usize> {
    Ok(row.get::<_, u16>(column)?.into())
}

pub(crate) fn json_for(value: impl Serialize) -> String {
    serde_json::json!(value).to_string()
}

/// What two spellings share if they differ only in letter case, width or the length of their spaces.
pub(crate) fn name_key(name: &str) -> String {
    name.nfkc().collect::<String>().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn seat(row: &Row, column: &str) -> Result<Option<Seat>> {
    Ok(row.get::<_, Option<u16>>(column)?.map(|seat| Seat(seat.into())))
}

pub(crate) fn seat_number(seat: Seat) -> i64 {
    seat.0 as i64
}

pub(crate) fn level(row: &Row, column: &str) -> Result<Option<Level>> {
    Ok(row.get::<_, Option<u8>>(column)?.map(Level))
}

pub(crate) fn pool(row: &Row, column: &str) -> Result<Prizes> {
    let counts: [u32; 5] = serde_json::from_str(&row.get::<_, String>(column)?).map_err(Error::damaged)?;
    Ok(counts.into())
}

pub(crate) fn pool_text(pool: Prizes) -> String {
    serde_json::json!(pool.counts()).to_string()
}

/// Reads the five columns that are named after the tiers.
pub(crate) fn prizes(row: &Row) -> Result<Prizes> {
    let mut prizes = Prizes::default();
    for tier in Tier::ALL {
        prizes[tier] = row.get(tier.key())?;
    }
    Ok(prizes)
}
