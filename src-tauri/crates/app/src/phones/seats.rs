//! Which phone holds which seat.

use rusqlite::Connection;

use crate::{App, Change, Error, Result, store::columns};

/// The key of each seat's phone.
pub(crate) fn keys(db: &Connection, game_id: &str, seats: usize) -> Result<Vec<Option<String>>> {
    let sql = "SELECT seat, phone_key FROM phone_seats WHERE game_id = ?";
    let held = columns::all(db, sql, [game_id], |row| Ok(<(u16, String)>::try_from(row)?))?;
    Ok((0..seats).map(|seat| held.iter().find(|own| usize::from(own.0) == seat).map(|own| own.1.clone())).collect())
}

pub(super) fn held_by(db: &Connection, game_id: &str, key: &str) -> Result<Option<usize>> {
    let sql = "SELECT seat FROM phone_seats WHERE game_id = ? AND phone_key = ?";
    Ok(columns::first(db, sql, [game_id, key], columns::value::<u16>)?.map(usize::from))
}

/// A phone holds one seat, and a seat has one phone.
pub(super) fn claim(db: &Connection, game_id: &str, seat: usize, key: &str) -> Result<()> {
    columns::run(db, "INSERT OR IGNORE INTO phone_seats VALUES (?, ?, ?)", (game_id, seat as i64, key))?;
    match held_by(db, game_id, key)? {
        Some(own) if own == seat => Ok(()),
        Some(_) => Err(Error::NotYourSeat),
        None => Err(Error::SeatTaken),
    }
}

impl App {
    /// Its phone goes back to watching, and anyone may take the seat.
    pub fn free_seat(&self, game_id: &str, seat: u16) -> Result<()> {
        self.store.write(|db| {
            db.change = Some(Change::around_game(game_id));
            columns::run(db, "DELETE FROM phone_seats WHERE game_id = ? AND seat = ?", (game_id, seat)).map(drop)
        })
    }
}
