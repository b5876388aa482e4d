//! What a phone asks for. Its pass decides the room and the role; the message never does.

use bobing_rules::{RuleError, Seat};
use serde::Deserialize;
use ts_rs::TS;

use super::{Pass, PhoneAction, PhoneReply, Room, RoomKind, Shown};
use crate::{
    App, Change, Error, Result,
    games::{self, GameAt},
    play::HostAction,
    text,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[non_exhaustive]
pub struct PhoneRequest {
    /// The game as the phone saw it, so that a retry counts once. A captain's has an empty id before play.
    pub at: GameAt,
    pub action: PhoneAction,
}

impl App {
    pub fn phone_request(&self, pass: &Pass, PhoneRequest { at, action }: PhoneRequest) -> Result<PhoneReply> {
        let room = self.room_of(pass)?;
        match (room.kind, action) {
            (RoomKind::BanquetTable, PhoneAction::Call { id, after, call }) => {
                self.take_call(pass, at, (&id, after.as_deref()), call)
            }
            (RoomKind::BanquetTable, PhoneAction::DraftSheet { after, calls }) => {
                self.draft_sheet(pass, at, after.as_deref(), calls).map(PhoneReply::Captain)
            }
            (_, action) => self.act_in_game(pass, &room, at, action),
        }
    }

    /// In the game that the room is playing now.
    fn act_in_game(&self, pass: &Pass, room: &Room, at: GameAt, action: PhoneAction) -> Result<PhoneReply> {
        let seat = self.store.read(|db| {
            if room.game_id(db)?.as_ref() != Some(&at.game_id) {
                return Err(Error::OtherTable);
            }
            games::seat_of_phone(db, &at.game_id, &pass.key)
        })?;
        let own_seat = || seat.ok_or(Error::NotYourSeat);
        match (room.kind, action) {
            (RoomKind::BanquetTable, PhoneAction::Record { dice }) => {
                _ = self.roll_for(&at, None, Some(dice.read()?))?
            }
            (RoomKind::BanquetTable, PhoneAction::RecordWinner { seat, dice }) => {
                self.roll_for(&at, Some(seat), Some(dice.read()?))?;
            }
            (RoomKind::BanquetTable, PhoneAction::UndoThrow) => self.undo_throw(room, &at)?,
            (RoomKind::BanquetTable, _) => return Err(Error::NotAllowed),
            (_, PhoneAction::Sit { seat }) => self.sit(pass, &at.game_id, seat)?,
            (RoomKind::Bobing, PhoneAction::Join { .. }) if seat.is_some() => {}
            (RoomKind::Bobing, PhoneAction::Join { name }) => self.join(pass, &at.game_id, &name)?,
            (RoomKind::Bobing, PhoneAction::Throw { seat }) if seat != own_seat()? => return Err(Error::NotYourSeat),
            (RoomKind::Bobing, PhoneAction::Throw { seat }) => self.throw_for(&at, seat)?,
            (kind, action) => return self.side_game_request(kind, own_seat(), &at, action),
        }
        Ok(PhoneReply::Done)
    }

    fn sit(&self, pass: &Pass, game_id: &str, seat: usize) -> Result<()> {
        self.store.write(|db| {
            if !self.read_scene(db, &pass.room(db)?)?.is_for_phones(seat) {
                return Err(RuleError::UnknownSeat { seat }.into());
            }
            db.change = Change::around_game(game_id);
            games::claim_seat(db, game_id, seat, &pass.key)
        })
    }

    /// Play goes on while a name is typed, so a join takes the game at whatever revision it has.
    fn join(&self, pass: &Pass, game_id: &str, name: &str) -> Result<()> {
        let action = HostAction::Join { name: text::name(name)?.ok_or(Error::EmptyName)? };
        let joined = self.make_move_in(game_id, None, |db, table| {
            action.take(db, table, false, None)?;
            games::claim_seat(db, game_id, table.log.game().won().len() - 1, &pass.key)
        });
        joined.map(drop)
    }

    fn throw_for(&self, at: &GameAt, seat: usize) -> Result<()> {
        let game = self.game(&at.game_id)?;
        at.check(game.revision)?;
        if game.turn.is_some_and(|turn| turn != Seat(seat)) {
            return Err(Error::NotYourTurn);
        }
        self.roll(at, None).map(drop)
    }

    fn undo_throw(&self, room: &Room, at: &GameAt) -> Result<()> {
        let Shown::Bobing { game, can_undo_throw, .. } = self.scene(room)?.shown else { return Err(Error::NotAllowed) };
        at.check(game.revision)?;
        if can_undo_throw { self.undo(at).map(drop) } else { Err(Error::NotAllowed) }
    }
}
