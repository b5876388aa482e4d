//! Whether a seat throws real or virtual dice. It is a setting of the table, and no part of the log.

use bobing_rules::{RuleError, Seat};
use rusqlite::Connection;

use super::Game;
use crate::{
    App, Change, Error, Result,
    edge::clock,
    games,
    store::{Family, columns, sql},
};

pub(super) fn refuse_virtual_dice(db: &Connection, game: i64, seat: Seat) -> Result<()> {
    if sql!("has_real_dice").exists(db, (game, columns::seat_number(seat)))? { Err(Error::RealDice) } else { Ok(()) }
}

impl App {
    /// Without a seat, for everyone and for those who join later.
    pub(super) fn set_dice(&self, id: &str, real: bool, seat: Option<usize>) -> Result<Game> {
        self.store.write(|db| {
            let key = games::key_of(db, Family::Bobing, id)?;
            games::refuse_if_binned(db, Family::Bobing, key)?;
            match seat {
                Some(seat) if seat >= Game::load(db, key)?.players.len() => Err(RuleError::UnknownSeat { seat })?,
                Some(_) => {}
                None => sql!("set_table_dice").run(db, (real, clock::now_ms(), key))?,
            }
            sql!("set_seat_dice")
                .run(db, (seat.map(|_| real), clock::now_ms(), key, seat.map(Seat).map(columns::seat_number)))?;
            db.change = Change::around_game(id);
            Game::load(db, key)
        })
    }
}
