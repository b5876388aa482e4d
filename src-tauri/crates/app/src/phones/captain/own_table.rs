//! The one table that a captain's code opens.

use rusqlite::Connection;

use crate::{
    Error, Result,
    banquet::{SeatedGuest, Sitting, StoredBanquet},
    phones::Room,
};

pub(crate) struct OwnTable {
    pub(super) banquet: StoredBanquet,
    pub(super) number: usize,
    /// The game for the prizes. There is none before play starts.
    pub(super) own: Option<TableGame>,
    /// That game or, once it has left the title vacant, its contest.
    pub(super) deciding: Option<TableGame>,
}

#[derive(Clone, PartialEq)]
pub(super) struct TableGame {
    pub(super) key: i64,
    pub(super) id: String,
}

impl OwnTable {
    pub(crate) fn load(db: &Connection, room: &Room) -> Result<Self> {
        let (banquet, number) = (StoredBanquet::load(db, &room.id)?, usize::from(room.table));
        banquet.tables.get(number).ok_or(Error::UnknownCode)?;
        let sittings = banquet.sittings_at(db, number)?;
        let games = sittings.tables().next();
        let named = |game: &Sitting| TableGame { key: game.key, id: game.id.clone() };
        let (own, deciding) = games.map(|games| (named(games.own), named(games.deciding()))).unzip();
        Ok(Self { banquet, number, own, deciding })
    }

    pub(crate) fn name(&self) -> &str {
        &self.banquet.tables[self.number].name
    }

    /// Of the game that the table is playing.
    pub(crate) fn game_id(&self) -> Option<&str> {
        self.deciding.as_ref().map(|game| game.id.as_str())
    }

    /// `None` for any game that does not count at this table.
    pub(super) fn game(&self, id: &str) -> Option<&TableGame> {
        self.own.iter().chain(&self.deciding).find(|game| game.id == id)
    }

    pub(super) fn guests(&self, db: &Connection) -> Result<Vec<SeatedGuest>> {
        self.banquet.guests_at(db, self.number..=self.number)
    }
}
