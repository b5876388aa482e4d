//! Which phone holds which seat.

use rusqlite::Connection;

use crate::{
    App, Change, Error, Result,
    store::{columns, sql},
};

/// The key of each seat's phone.
pub(crate) fn phone_keys(db: &Connection, game_id: &str, seats: usize) -> Result<Vec<Option<String>>> {
    let held = sql!("phone_keys").all(db, [game_id], |row| Ok(<(u16, String)>::try_from(row)?))?;
    Ok((0..seats).map(|seat| held.iter().find(|own| usize::from(own.0) == seat).map(|own| own.1.clone())).collect())
}

pub(crate) fn seat_of_phone(db: &Connection, game_id: &str, key: &str) -> Result<Option<usize>> {
    Ok(sql!("seat_of_phone").first(db, [game_id, key], columns::value::<u16>)?.map(usize::from))
}

/// A phone holds one seat, and a seat has one phone.
pub(crate) fn claim_seat(db: &Connection, game_id: &str, seat: usize, key: &str) -> Result<()> {
    sql!("claim_seat").run(db, (game_id, seat as i64, key))?;
    match seat_of_phone(db, game_id, key)? {
        Some(own) if own == seat => Ok(()),
        Some(_) => Err(Error::NotYourSeat),
        None => Err(Error::SeatTaken),
    }
}

impl App {
    /// Its phone goes back to watching, and anyone may take the seat.
    pub fn free_seat(&self, game_id: &str, seat: u16) -> Result<()> {
        self.store.write(|db| {
            db.change = Change::around_game(game_id);
            sql!("free_seat").run(db, (game_id, seat))
        })
    }
}
