//! Keeping the tables' games in step with the guest list. A game that is over is left as it is.

use std::ops::RangeInclusive;

use bobing_rules::{MIN_PLAYERS, Presence, Prizes, RuleError, Seat, Step};
use rusqlite::Connection;

use super::{SeatedGuest, StoredBanquet, sittings::Sitting};
use crate::{
    Error, Result, games, people,
    play::{Event, Game, HostAction, Player, Table},
    store::{Family, columns, sql},
};

/// A seat in a table's own game.
pub(super) struct TableSeat {
    pub(super) guest: u32,
    pub(super) table: usize,
    pub(super) seat: usize,
    pub(super) name: Option<String>,
    pub(super) person_id: Option<String>,
    pub(super) has_left: bool,
    /// They left, and came back when the game was over and could no longer say so.
    pub(super) is_back: bool,
    pub(super) prizes: Prizes,
}

fn play_on(db: &Connection, game: &Sitting, step: impl FnOnce(&mut Table) -> Result<()>) -> Result<()> {
    let mut table = Table::load(db, game.key)?;
    step(&mut table)?;
    table.save_result(db)
}

fn unless_too_few(done: Result<()>) -> Result<()> {
    match done {
        Err(Error::Rule(RuleError::PlayerCount { found: ..MIN_PLAYERS, .. })) => Ok(()),
        other => other,
    }
}

pub(super) fn link_seat(db: &Connection, game: i64, seat: usize, guest: u32) -> Result<()> {
    sql!("link_seat").run(db, (guest, game, seat as i64))
}

impl StoredBanquet {
    pub(super) fn seats_at(&self, db: &Connection, tables: RangeInclusive<usize>) -> Result<Vec<TableSeat>> {
        sql!("listed", "seats").all(db, (self.key, *tables.start() as i64, *tables.end() as i64), |row| {
            Ok(TableSeat {
                guest: row.get(0)?,
                table: row.get::<_, u16>(1)?.into(),
                seat: row.get::<_, u16>(2)?.into(),
                name: row.get(3)?,
                person_id: row.get(4)?,
                has_left: row.get(5)?,
                is_back: row.get(11)?,
                prizes: [row.get(6)?, row.get(7)?, row.get(8)?, row.get(9)?, row.get(10)?].into(),
            })
        })
    }

    fn seat_of(&self, db: &Connection, guest: &SeatedGuest) -> Result<Option<TableSeat>> {
        Ok(self.seats_at(db, guest.table..=guest.table)?.into_iter().find(|seat| seat.guest == guest.number))
    }

    pub(super) fn take_seat(&self, db: &Connection, guest: &SeatedGuest) -> Result<()> {
        let Some(game) = self.game_at(db, guest.table)? else {
            let waiting: Vec<SeatedGuest> =
                self.guests_at(db, guest.table..=guest.table)?.into_iter().filter(|own| !own.absent).collect();
            let people = || waiting.iter().map(|own| self.person_for(db, own).map(Some)).collect::<Result<_>>();
            return if waiting.len() < MIN_PLAYERS { Ok(()) } else { self.open_table(db, &waiting, people()?) };
        };
        self.note_in_contest(db, guest, Presence::Playing)?;
        match self.seat_of(db, guest)? {
            _ if !game.is_in_play() => Ok(()),
            Some(TableSeat { has_left: false, .. }) => Ok(()),
            Some(TableSeat { seat, .. }) => play_on(db, &game, |table| {
                HostAction::Presence { seat, presence: Presence::Playing }.take(db, table, true, None)
            }),
            None => play_on(db, &game, |table| {
                let join = HostAction::Join { name: guest.name.clone() };
                join.take(db, table, true, Some(&self.person_for(db, guest)?))?;
                link_seat(db, game.key, table.log.game().won().len() - 1, guest.number)
            }),
        }
    }

    /// A seat that was only just taken is taken back. The last two at a table keep theirs.
    pub(super) fn leave_seat(&self, db: &Connection, guest: &SeatedGuest) -> Result<()> {
        self.note_in_contest(db, guest, Presence::Left)?;
        let Some(game) = self.game_at(db, guest.table)?.filter(Sitting::is_in_play) else { return Ok(()) };
        let Some(own) = self.seat_of(db, guest)?.filter(|seat| !seat.has_left) else { return Ok(()) };
        unless_too_few(play_on(db, &game, |table| {
            let has_just_joined = table.last_standing() == Some(Step::Join) && own.seat + 1 == game.seats;
            let step = if has_just_joined { Step::Undo } else { Step::Presence(Seat(own.seat), Presence::Left) };
            table.append(db, [Event::now(step)])
        }))
    }

    /// Only for those whom the table's contest has seated.
    fn note_in_contest(&self, db: &Connection, guest: &SeatedGuest, presence: Presence) -> Result<()> {
        let games = self.sittings_at(db, guest.table)?;
        let Some(contest) = games.tables().find_map(|table| table.contest).filter(|own| own.is_in_play()) else {
            return Ok(());
        };
        let is_news =
            |own: &Player| own.person_id.is_some() && own.person_id == guest.person_id && own.presence != presence;
        let Some(seat) = Game::load(db, contest.key)?.players.iter().position(is_news) else { return Ok(()) };
        unless_too_few(play_on(db, contest, |table| {
            HostAction::Presence { seat, presence }.take(db, table, true, None)
        }))
    }

    /// Gives a latecomer a seat on the table's sheet, which its log knows nothing of.
    pub(super) fn seat_on_sheet(&self, db: &Connection, game: i64, guest: &SeatedGuest) -> Result<()> {
        games::seat_latecomer(db, Family::Bobing, game, &guest.name, Some(&self.person_for(db, guest)?))?;
        link_seat(db, game, Game::load(db, game)?.players.len() - 1, guest.number)
    }

    /// In every game of the night that they sat in.
    pub(super) fn rename_in_games(
        &self,
        db: &Connection,
        before: &SeatedGuest,
        guest: SeatedGuest,
    ) -> Result<SeatedGuest> {
        let Some(old) = before.person_id.as_deref().filter(|_| before.seat.is_some()) else { return Ok(guest) };
        let is_same_name = columns::name_key(&before.name) == columns::name_key(&guest.name);
        let person =
            if is_same_name && guest.person_id.is_none() { old.to_owned() } else { self.person_for(db, &guest)? };
        let seats =
            sql!("seats_of_person").all(db, (self.key, people::person_key(db, old)?), |row| Ok(row.try_into()?))?;
        seats.into_iter().try_for_each(|seat| games::rename_seat(db, seat, &guest.name, &person))?;
        Ok(SeatedGuest { person_id: Some(person), ..guest })
    }

    /// The id of the person that a guest is. Their name means a known person only if that one has no seat here yet.
    fn person_for(&self, db: &Connection, guest: &SeatedGuest) -> Result<String> {
        if let Some(id) = &guest.person_id {
            return Ok(id.clone());
        }
        match people::only_person_named(db, &guest.name)? {
            Some(known) if !sql!("seats_of_person").exists(db, (self.key, known.key))? => Ok(known.id),
            _ => Ok(people::add_person(db, &guest.name)?.1),
        }
    }
}
