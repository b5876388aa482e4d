//! Handing out codes, and taking them back.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{QrCode, RoomKind, Shown, address};
use crate::{
    App, Change, Error, Result,
    banquet::StoredBanquet,
    store::{columns, sql},
};

const KEY_LENGTH: usize = 32;

/// One table that phones can join.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, TS)]
#[non_exhaustive]
pub struct Room {
    pub kind: RoomKind,
    /// A game's, or a banquet's.
    pub id: String,
    /// Which of a banquet's tables, from 0.
    #[serde(default)]
    #[ts(as = "Option<u16>", optional)]
    pub table: u16,
}

/// What a phone shows with every message: the room's code, and its own key.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pass {
    pub(super) code: String,
    pub(super) key: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Invitation {
    /// `None` while phones are not invited.
    pub qr: Option<QrCode>,
    /// The seats that phones hold.
    pub seats: Vec<InvitedSeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct InvitedSeat {
    pub seat: usize,
    pub name: String,
    pub unnamed: bool,
    /// The number in its default name.
    pub number: usize,
}

impl Room {
    pub(super) fn code(&self, db: &Connection) -> Result<Option<String>> {
        sql!("code").first(db, (columns::word_for(self.kind), &self.id, self.table), columns::value)
    }

    /// Makes the room's code if it has none.
    fn qr(&self, db: &Connection) -> Result<Option<QrCode>> {
        let Some(address) = address::listening(db)? else { return Ok(None) };
        let fresh = (format!("{:032x}", rand::random::<u128>()), columns::word_for(self.kind), &self.id, self.table);
        sql!("insert_code").run(db, fresh)?;
        self.code(db)?.map(|code| QrCode::inviting(address, &code)).transpose()
    }
}

impl Pass {
    pub(super) fn room(&self, db: &Connection) -> Result<Room> {
        let room = sql!("room").first(db, [&self.code], |row| {
            Ok(Room { kind: columns::word(row, "kind")?, id: row.get("id")?, table: row.get("table_number")? })
        })?;
        room.filter(|_| self.key.len() == KEY_LENGTH).ok_or(Error::UnknownCode)
    }
}

impl App {
    pub fn invitation(&self, room: &Room) -> Result<Invitation> {
        let scene = self.scene(room)?;
        let names: Vec<(&String, bool)> = match &scene.shown {
            Shown::Bobing { game, .. } => game.players.iter().map(|own| (&own.name, own.unnamed)).collect(),
            other => {
                other.card_game().iter().flat_map(|game| &game.players).map(|own| (&own.name, own.unnamed)).collect()
            }
        };
        let held = names.into_iter().enumerate().filter(|&(seat, _)| scene.keys[seat].is_some());
        let number = |seat: usize| scene.shown.card_game().map_or(seat + 1, |game| game.players[seat].number);
        let seats = held
            .map(|(seat, (name, unnamed))| InvitedSeat { seat, name: name.clone(), unnamed, number: number(seat) })
            .collect();
        self.store.write(|db| {
            db.change = Change::around_game(scene.game_id().unwrap_or(&room.id));
            Ok(Invitation { qr: room.qr(db)?, seats })
        })
    }

    /// The code for each of a banquet's table cards, while phones are invited.
    pub(crate) fn captains_codes(&self, banquet: &str) -> Result<Vec<Option<QrCode>>> {
        self.store.write(|db| {
            let tables = 0..StoredBanquet::load(db, banquet)?.tables.len() as u16;
            tables.map(|table| Room { kind: RoomKind::BanquetTable, id: banquet.to_owned(), table }.qr(db)).collect()
        })
    }

    /// The room that a pass opens.
    pub fn room_of(&self, pass: &Pass) -> Result<Room> {
        self.store.read(|db| pass.room(db))
    }

    /// Shuts out every phone and frees every seat. Printed codes stop working too.
    pub fn revoke_codes(&self) -> Result<()> {
        self.store.write(|db| {
            sql!("remove_codes").run(db, [])?;
            sql!("free_all_seats").run(db, [])
        })
    }
}
