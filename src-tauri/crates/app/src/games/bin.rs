//! A deleted game is only marked, and stays in the file.

use rusqlite::Connection;

use super::copies;
use crate::{
    Error, Result,
    edge::clock,
    store::{Family, sql},
};

/// Deleting the copy that counts deletes the others too, or one of them would take its place.
pub(crate) fn set_binned(db: &Connection, family: Family, game: i64, binned: bool) -> Result<()> {
    let others = if binned { copies::behind(db, family, game)? } else { Vec::new() };
    for key in others.into_iter().chain([game]) {
        sql!("set_binned").of(family).run(db, (binned, clock::now_ms(), key))?;
    }
    copies::recount(db, family, game).map(drop)
}

pub(crate) fn refuse_if_binned(db: &Connection, family: Family, game: i64) -> Result<()> {
    if sql!("is_binned").of(family).exists(db, [game])? { Err(Error::GameInBin) } else { Ok(()) }
}
