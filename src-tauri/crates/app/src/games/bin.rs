//! Nothing is ever removed from the file: a deleted game is only marked.

use rusqlite::Connection;

use crate::{
    Error, Result,
    edge::clock,
    store::{Family, sql},
};

pub(crate) fn set_binned(db: &Connection, family: Family, game: i64, binned: bool) -> Result<()> {
    sql!("set_binned").of(family).run(db, (binned, clock::now_ms(), game))
}

pub(crate) fn refuse_if_binned(db: &Connection, family: Family, game: i64) -> Result<()> {
    if sql!("is_binned").of(family).exists(db, [game])? { Err(Error::GameInBin) } else { Ok(()) }
}
