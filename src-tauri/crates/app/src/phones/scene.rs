//! A room is read once for all its phones, and each is then given what it may see.

use bobing_rules::{Action, MAX_PLAYERS, Presence, Status};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{Pass, Room, RoomKind, seats};
use crate::{
    App, Error, Result,
    banquet::{Record, Stage},
    card_games::CardGame,
    doudizhu::{self, Doudizhu},
    play::{
        Game, LogEntry, Outcome,
        table::{Table, game_key},
    },
    store::columns,
    twenty_four::{self, TwentyFour},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "PhoneShown")]
#[non_exhaustive]
pub enum Shown {
    /// A banquet's table, before play starts.
    Waiting {
        table: String,
    },
    Bobing {
        game: Box<Game>,
        last: Option<Outcome>,
        /// The latest event is a throw, and no final rests on it.
        can_undo_throw: bool,
        has_room: bool,
    },
    Doudizhu {
        sheet: Box<Doudizhu>,
    },
    TwentyFour {
        round: Box<TwentyFour>,
    },
}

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
        columns::first(
            db,
            include_str!("sql/game_at_table.sql"),
            (&self.id, Stage::FINAL.0, self.table),
            columns::value,
        )
    }
}

impl Shown {
    fn bobing(db: &Connection, id: &str) -> Result<Self> {
        let table = Table::load(db, game_key(db, id)?)?;
        let game = Game::load(db, table.key)?;
        let throws = table.log.standing().filter(|&(index, ..)| matches!(table.events[index].action, Action::Throw(_)));
        let last = match throws.last().and_then(|(index, before, _)| LogEntry::new(&table.events[index], before)) {
            Some(LogEntry::Throw(outcome)) => Some(outcome),
            _ => None,
        };
        let sql = "SELECT 1 FROM games WHERE banquet = (SELECT banquet FROM games WHERE key = ?) AND stage >= ?";
        let final_is_drawn = columns::first(db, sql, (table.key, Stage::FINAL.0), |_| Ok(()))?.is_some();
        let present = game.players.iter().filter(|player| player.presence != Presence::Left).count();
        Ok(Self::Bobing {
            can_undo_throw: !final_is_drawn
                && table.events.last().is_some_and(|event| matches!(event.action, Action::Throw(_))),
            has_room: game.status == Status::Playing && present < MAX_PLAYERS,
            game: Box::new(game),
            last,
        })
    }

    pub(super) fn card_game(&self) -> Option<&CardGame> {
        match self {
            Self::Doudizhu { sheet } => Some(&sheet.game),
            Self::TwentyFour { round } => Some(&round.game),
            Self::Waiting { .. } | Self::Bobing { .. } => None,
        }
    }

    /// The game's id and how many seats it has.
    fn seating(&self) -> Option<(&str, usize)> {
        match self {
            Self::Bobing { game, .. } => Some((&game.id, game.players.len())),
            other => other.card_game().map(|game| (game.id.as_str(), game.players.len())),
        }
    }

    /// Guests learn neither who people are in the history, nor what the prizes cost.
    fn for_seat(self, seat: Option<usize>) -> Self {
        let mut shown = match self {
            Self::TwentyFour { round } => Self::TwentyFour { round: Box::new(round.seen_by(|own| Some(own) == seat)) },
            other => other,
        };
        let players = match &mut shown {
            Self::Waiting { .. } => return shown,
            Self::Bobing { game, .. } => {
                game.items.iter_mut().for_each(|items| items.forget_prices());
                game.players.iter_mut().for_each(|player| (player.person_id, player.value) = (None, None));
                return shown;
            }
            Self::Doudizhu { sheet } => &mut sheet.game.players,
            Self::TwentyFour { round } => &mut round.game.players,
        };
        players.iter_mut().for_each(|player| player.person_id = None);
        shown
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

    pub(super) fn read_scene(&self, db: &Connection, room: &Room) -> Result<Scene> {
        let shown = match (room.kind, room.game_id(db)?) {
            (RoomKind::Doudizhu, Some(id)) => {
                let (game, sheet) = doudizhu::play::load(db, &id)?;
                Shown::Doudizhu { sheet: Box::new(Doudizhu::new(game, &sheet)) }
            }
            (RoomKind::TwentyFour, Some(id)) => Shown::TwentyFour {
                round: Box::new(self.with_every_secret(&twenty_four::table::Table::load(db, &id)?)),
            },
            (_, Some(id)) => Shown::bobing(db, &id)?,
            (_, None) => {
                let name = Record::load(db, &room.id)?.tables.into_iter().nth(room.table.into());
                Shown::Waiting { table: name.ok_or(Error::UnknownCode)? }
            }
        };
        if matches!(&shown, Shown::Bobing { game, .. } if game.in_bin)
            || shown.card_game().is_some_and(|game| game.in_bin)
        {
            return Err(Error::GameInBin);
        }
        let keys = shown.seating().map(|(id, count)| seats::keys(db, id, count)).transpose()?.unwrap_or_default();
        Ok(Scene { is_captains: room.kind == RoomKind::BanquetTable, code: room.code(db)?, keys, shown })
    }
}
