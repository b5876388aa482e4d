//! What Bobing and the card games have in common: revisions, seats, the bin, resuming, and whose phone sits where.

mod bin;
mod commands;
mod phone_seats;
mod resume;
mod revision;
mod seats;

use rusqlite::Connection;

use crate::{
    Error, Result,
    store::{Family, columns, sql},
};
pub(crate) use bin::{refuse_if_binned, set_binned};
pub(crate) use commands::COMMANDS;
pub(crate) use phone_seats::{claim_seat, phone_keys, seat_of_phone};
pub(crate) use resume::{remember, to_resume};
pub use revision::GameAt;
pub(crate) use seats::{Occupant, read_seats, seat_all, seat_latecomer};

pub(crate) fn key_of(db: &Connection, family: Family, id: &str) -> Result<i64> {
    sql!("key").of(family).first(db, [id], columns::value)?.ok_or_else(|| Error::UnknownGame { id: id.to_owned() })
}
