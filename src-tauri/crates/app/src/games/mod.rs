//! What Bobing and the card games have in common: revisions, seats, the bin, copies, resuming, and whose phone sits where.

mod bin;
mod commands;
mod copies;
mod phone_seats;
mod resume;
mod revision;
mod seats;

use rusqlite::Connection;
use serde::Serialize;
use sha1::{Digest, Sha1};

use crate::{
    Error, Result,
    store::{Family, columns, sql},
};
pub(crate) use bin::{refuse_if_binned, set_binned};
pub(crate) use commands::COMMANDS;
pub(crate) use copies::{origin, recount, recount_banquet};
pub(crate) use phone_seats::{claim_seat, phone_keys, seat_of_phone};
pub(crate) use resume::{remember, to_resume};
pub use revision::GameAt;
pub(crate) use seats::{
    Occupant, default_name, read_seats, rename_seat, rename_seats, seat_all, seat_anew, seat_latecomer,
};

/// The id of a copy that a merge has since renamed, or found to be no different, means the copy that counts.
pub(crate) fn key_of(db: &Connection, family: Family, id: &str) -> Result<i64> {
    let key = sql!("key").of(family).first(db, (id, origin(id)), columns::value)?;
    key.ok_or_else(|| Error::UnknownGame { id: id.to_owned() })
}

/// An id that follows from `facts`, and so is the same on every computer that knows them.
pub(crate) fn id_for(facts: impl Serialize) -> String {
    let digest = Sha1::digest(columns::json_for(facts));
    uuid::Builder::from_sha1_bytes(std::array::from_fn(|index| digest[index])).into_uuid().to_string()
}
