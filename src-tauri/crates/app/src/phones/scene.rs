//! A room is read once for all its phones, and each is then given what it may see.

use bobing_rules::{Presence, Status};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{Pass, Room, RoomKind, Shown};
use crate::{
    App, Error, Result,
    banquet::{Stage, StoredBanquet},
    games,
    play::{Event, Game},
    store::{columns, sql},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PhoneView {
    pub is_captain: bool,
    /// This phone's.
    pub seat: Option<usize>,
    pub free_seats: Vec<usize>,
    pub shown: Shown,
}

/// A room at one moment, with all its secrets.
pub struct Scene {
    is_captains: bool,
    code: Option<String>,
    /// By seat.
    pub(super) keys: Vec<Option<String>>,
    pub(super) shown: Shown,
}

impl Room {
    /// The game being played there. At a banquet's table, a contest for the title follows the game.
    pub(super) fn game_id(&self, db: &Connection) -> Result<Option<String>> {
        if self.kind != RoomKind::BanquetTable {
            return Ok(Some(self.id.clone()));
        }
        sql!("game_at_table").first(db, (&self.id, Stage::FINAL.0, self.table), columns::value)
    }
}

impl Shown {
    /// The game's id and how many seats it has.
    fn seating(&self) -> Option<(&str, usize)> {
        match self {
            Self::Bobing { game, .. } => Some((&game.id, game.players.len())),
            other => other.card_game().map(|game| (game.id.as_str(), game.players.len())),
        }
    }
}

impl Scene {
    /// The game whose changes concern this room.
    pub fn game_id(&self) -> Option<&str> {
        self.shown.seating().map(|(id, _)| id)
    }

    pub fn view(&self, pass: &Pass) -> Result<PhoneView> {
        if self.code.as_ref() != Some(&pass.code) {
            return Err(Error::UnknownCode);
        }
        let seat = self.keys.iter().position(|key| key.as_ref() == Some(&pass.key)).filter(|_| !self.is_captains);
        Ok(PhoneView {
            is_captain: self.is_captains,
            seat,
            free_seats: (0..self.keys.len())
                .filter(|&seat| self.keys[seat].is_none() && self.is_for_phones(seat))
                .collect(),
            shown: self.shown.clone().for_seat(seat),
        })
    }

    pub(super) fn is_for_phones(&self, seat: usize) -> bool {
        let is_computer = || self.shown.card_game().is_some_and(|game| game.players[seat].computer.is_some());
        let has_left =
            || matches!(&self.shown, Shown::Bobing { game, .. } if game.players[seat].presence == Presence::Left);
        !self.is_captains && seat < self.keys.len() && !is_computer() && !has_left()
    }
}

impl App {
    pub fn scene(&self, room: &Room) -> Result<Scene> {
        self.store.read(|db| self.read_scene(db, room))
    }

    pub(super) fn show_bobing(&self, db: &Connection, id: &str) -> Result<Shown> {
        self.with_table(db, id, |table| {
            let game = Game::load(db, table.key)?;
            let final_is_drawn = sql!("final_is_drawn").exists(db, (table.key, Stage::FINAL.0))?;
            let ends_with_throw = table.events.last().is_some_and(Event::is_throw);
            let present = game.players.iter().filter(|player| player.presence != Presence::Left).count();
            Ok(Shown::Bobing {
                can_undo_throw: ends_with_throw && !final_is_drawn,
                has_room: game.status == Status::Playing && present < game.max_players,
                game: Box::new(game),
                last: table.latest_throws().next(),
            })
        })
    }

    pub(super) fn read_scene(&self, db: &Connection, room: &Room) -> Result<Scene> {
        let shown = match room.game_id(db)? {
            Some(id) => self.show_game(db, room.kind, &id)?,
            None => {
                let name = StoredBanquet::load(db, &room.id)?.tables.into_iter().nth(room.table.into());
                Shown::Waiting { table: name.ok_or(Error::UnknownCode)?.name }
            }
        };
        if matches!(&shown, Shown::Bobing { game, .. } if game.in_bin)
            || shown.card_game().is_some_and(|game| game.in_bin)
        {
            return Err(Error::GameInBin);
        }
        let keys = shown.seating().map(|(id, count)| games::phone_keys(db, id, count)).transpose()?.unwrap_or_default();
        Ok(Scene { is_captains: room.kind == RoomKind::BanquetTable, code: room.code(db)?, keys, shown })
    }
}
