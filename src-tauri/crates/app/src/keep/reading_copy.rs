//! The history in memory, for a disk that takes no writes. A temporary file would often be on the same full disk.

use std::{path::Path, sync::Mutex};

use rusqlite::Connection;

use super::{database::DATABASE, untouched};
use crate::{Error, Result, store::format};

pub(super) struct ReadingCopy {
    address: String,
    /// Why the history could not be opened for saving.
    pub(super) refusal: Error,
    /// The copy lasts while a connection to it does.
    _first: Mutex<Connection>,
}

impl ReadingCopy {
    /// An older format is upgraded in the copy only.
    pub(super) fn load(data_dir: &Path, refusal: Error) -> Result<Self> {
        let address = format!("file:bobing-{}?mode=memory&cache=shared", uuid::Uuid::new_v4());
        let mut copy = connect(&address)?;
        untouched::copy_into(&data_dir.join(DATABASE), &mut copy)?;
        format::upgrade_copy(&mut copy)?;
        Ok(Self { address, refusal, _first: Mutex::new(copy) })
    }

    pub(super) fn connect(&self) -> Result<Connection> {
        connect(&self.address)
    }
}

fn connect(address: &str) -> Result<Connection> {
    let connection = Connection::open(address)?;
    connection.set_prepared_statement_cache_capacity(128);
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(connection)
}
