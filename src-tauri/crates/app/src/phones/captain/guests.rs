//! No-shows and latecomers, as a table's captain notes them.

use rusqlite::Connection;

use super::{CaptainsAnswer, CaptainsCall, OwnTable, calls::Taken};
use crate::{
    Error, Result,
    banquet::{GuestEdit, SeatedGuest},
    play::{Game, GameAt},
    store::{columns, sql},
    text,
};

/// That a captain added a guest. The host keeps it, so that no phone can take anyone else off the list or send them
/// to a table of its choosing.
pub(super) struct Arrival {
    guest: u32,
    name: String,
    /// Their table before, and whether they were a no-show there.
    from: Option<(usize, bool)>,
}

impl Arrival {
    /// Before play, a number that has come free is used again.
    pub(super) fn is_of(&self, guest: &SeatedGuest) -> bool {
        self.guest == guest.number && self.name == guest.name
    }
}

impl OwnTable {
    pub(super) fn place(&self) -> String {
        format!("{}/{}/", self.banquet.id, self.number)
    }

    pub(super) fn arrivals(&self, db: &Connection) -> Result<Vec<Arrival>> {
        sql!("arrivals").all(db, (self.banquet.key, self.number as i64), |row| {
            let from = row.get::<_, Option<u16>>("from_table")?.map(usize::from).zip(row.get("was_absent")?);
            Ok(Arrival { guest: row.get("guest")?, name: row.get("name")?, from })
        })
    }

    /// These never clash. They pass on a change that the phone has not seen, so that its next throw does.
    pub(super) fn change_guests(&self, db: &Connection, at: &GameAt, call: CaptainsCall) -> Result<Taken> {
        let revision =
            || self.game(&at.game_id).map(|own| Game::load(db, own.key).map(|game| game.revision)).transpose();
        let was_current = revision()? == Some(at.revision);
        match call {
            CaptainsCall::Attendance { guest, absent } => {
                let edit = GuestEdit { absent: Some(absent), ..GuestEdit::default() };
                self.banquet.put_guest(db, Some(self.own_guest(db, guest)?.number), edit)?;
            }
            CaptainsCall::Latecomer { name, guest, namesake } => {
                let name = text::name(&name)?.ok_or(Error::EmptyName)?;
                let listed = if namesake == Some(true) { Vec::new() } else { self.listed_as(db, &name)? };
                let meant = listed.iter().find(|own| Some(own.number) == guest);
                if meant.is_none() && !listed.is_empty() {
                    let told = |own: SeatedGuest| (own.number, self.banquet.tables[own.table].name.clone(), own.group);
                    return Ok(Err(CaptainsAnswer::Who { listed: listed.into_iter().map(told).collect() }));
                }
                self.welcome(db, name, meant)?;
            }
            CaptainsCall::TakeBack { guest } => self.take_back(db, &self.own_guest(db, guest)?)?,
            _ => return Err(Error::NotAllowed),
        }
        Ok(Ok(revision()?.filter(|_| was_current).unwrap_or(at.revision)))
    }

    fn own_guest(&self, db: &Connection, number: u32) -> Result<SeatedGuest> {
        self.guests(db)?.into_iter().find(|guest| guest.number == number).ok_or(Error::UnknownGuest)
    }

    /// At any table.
    fn listed_as(&self, db: &Connection, name: &str) -> Result<Vec<SeatedGuest>> {
        let key = columns::name_key(name);
        Ok(self.banquet.guests(db)?.into_iter().filter(|guest| columns::name_key(&guest.name) == key).collect())
    }

    fn welcome(&self, db: &Connection, name: String, listed: Option<&SeatedGuest>) -> Result<()> {
        let name = listed.is_none().then_some(name);
        let edit = GuestEdit { name, table: Some(self.number), absent: Some(false), ..GuestEdit::default() };
        let guest = self.banquet.put_guest(db, listed.map(|guest| guest.number), edit)?;
        let from = listed.map(|before| (before.table, before.absent));
        if from.is_some_and(|(table, _)| table == self.number) {
            return Ok(());
        }
        let (from_table, was_absent) = from.map(|(table, absent)| (table as i64, absent)).unzip();
        sql!("note_arrival")
            .run(db, (self.banquet.key, self.number as i64, guest.number, guest.name, from_table, was_absent))
    }

    fn take_back(&self, db: &Connection, guest: &SeatedGuest) -> Result<()> {
        let arrival = self.arrivals(db)?.into_iter().find(|own| own.is_of(guest)).ok_or(Error::NotAllowed)?;
        match arrival.from {
            Some((table, absent)) => {
                let edit = GuestEdit { table: Some(table), absent: Some(absent), ..GuestEdit::default() };
                self.banquet.put_guest(db, Some(guest.number), edit)?;
            }
            None => self.banquet.remove_guest(db, guest)?,
        }
        sql!("forget").run(db, (self.banquet.key, self.number as i64, arrival.guest))
    }
}
