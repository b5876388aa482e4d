//! A room is read once for all its phones, and each is then given what it may see.

use bobing_rules::{Presence, Status};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Pass, Room, RoomKind, Shown,
    captain::{CaptainsView, OwnTable},
};
use crate::{
    App, Error, Result,
    banquet::Stage,
    games,
    play::{Event, Game},
    store::{Family, sql},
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    captain: Option<Box<CaptainsView>>,
}

/// A room at one moment, with all its secrets.
pub struct Scene {
    captain: Option<Box<CaptainsView>>,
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
        Ok(OwnTable::load(db, self)?.game_id().map(str::to_owned))
    }
}

/// At the banquet that this game belongs to.
pub(super) fn final_is_drawn(db: &Connection, game: i64) -> Result<bool> {
    sql!("final_is_drawn").exists(db, (game, Stage::FINAL.0))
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

    /// That game and, if it is a table's contest, the game before it.
    pub fn game_ids(&self) -> Vec<String> {
        let own = self.captain.as_ref().and_then(|captain| captain.own_game.as_ref());
        self.game_id().into_iter().chain(own.map(|game| game.id.as_str())).map(str::to_owned).collect()
    }

    pub fn view(&self, pass: &Pass) -> Result<PhoneView> {
        if self.code.as_ref() != Some(&pass.code) {
            return Err(Error::UnknownCode);
        }
        let seat = self.keys.iter().position(|key| key.as_ref() == Some(&pass.key)).filter(|_| self.captain.is_none());
        Ok(PhoneView {
            is_captain: self.captain.is_some(),
            seat,
            free_seats: (0..self.keys.len())
                .filter(|&seat| self.keys[seat].is_none() && self.is_for_phones(seat))
                .collect(),
            shown: self.shown.clone().for_seat(seat),
            captain: self.captain.clone(),
        })
    }

    pub(super) fn is_for_phones(&self, seat: usize) -> bool {
        let is_computer = || self.shown.card_game().is_some_and(|game| game.players[seat].computer.is_some());
        let has_left =
            || matches!(&self.shown, Shown::Bobing { game, .. } if game.players[seat].presence == Presence::Left);
        self.captain.is_none() && seat < self.keys.len() && !is_computer() && !has_left()
    }
}

impl App {
    pub fn scene(&self, room: &Room) -> Result<Scene> {
        self.store.read(|db| self.read_scene(db, room))
    }

    pub(super) fn show_bobing(&self, db: &Connection, id: &str) -> Result<Shown> {
        let game = Game::load(db, games::key_of(db, Family::Bobing, id)?)?;
        if game.by_hand {
            return Ok(Shown::Bobing { game: Box::new(game), last: None, can_undo_throw: false, has_room: false });
        }
        self.with_table(db, id, |table| {
            let ends_with_throw = table.events.last().is_some_and(Event::is_throw);
            let present = game.players.iter().filter(|player| player.presence != Presence::Left).count();
            Ok(Shown::Bobing {
                can_undo_throw: ends_with_throw && !final_is_drawn(db, table.key)?,
                has_room: game.status == Status::Playing && present < game.max_players,
                game: Box::new(game),
                last: table.latest_throws().next(),
            })
        })
    }

    pub(super) fn read_scene(&self, db: &Connection, room: &Room) -> Result<Scene> {
        let table = (room.kind == RoomKind::BanquetTable).then(|| OwnTable::load(db, room)).transpose()?;
        let shown = match table.as_ref().map(|table| (table.game_id(), table.name())) {
            Some((None, name)) => Shown::Waiting { table: name.to_owned() },
            Some((Some(id), _)) => self.show_bobing(db, id)?,
            None => self.show_game(db, room.kind, &room.id)?,
        };
        if matches!(&shown, Shown::Bobing { game, .. } if game.in_bin)
            || shown.card_game().is_some_and(|game| game.in_bin)
        {
            return Err(Error::GameInBin);
        }
        let keys = shown.seating().map(|(id, count)| games::phone_keys(db, id, count)).transpose()?.unwrap_or_default();
        let captain = table.map(|table| self.captains_view(db, &table, &shown).map(Box::new)).transpose()?;
        Ok(Scene { captain, code: room.code(db)?, keys, shown })
    }
}
