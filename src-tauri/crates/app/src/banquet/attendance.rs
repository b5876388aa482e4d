//! Guests come, stay away and change tables, before play and during it.

use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    SeatedGuest, StoredBanquet,
    guests::{ALL_TABLES, optional_name},
};
use crate::{
    App, Error, Result,
    people::person_key,
    roster::MAX_PEOPLE,
    store::{columns, sql},
    text,
};

/// In play, a latecomer's number is this far at most from the last, so that two computers choose different ones.
const NUMBER_SPREAD: u32 = 100_000;

/// What is left out stays as it is. A blank group or staff number is removed.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub(crate) struct GuestEdit {
    pub(crate) name: Option<String>,
    pub(crate) group: Option<String>,
    pub(crate) staff_number: Option<String>,
    /// The known person that a new guest, or one with a new name, is.
    pub(crate) person_id: Option<String>,
    pub(crate) table: Option<usize>,
    pub(crate) pinned: Option<bool>,
    pub(crate) absent: Option<bool>,
}

impl StoredBanquet {
    /// Without a `number` it adds a guest, at the emptiest table unless one is named.
    pub(crate) fn put_guest(&self, db: &Connection, number: Option<u32>, edit: GuestEdit) -> Result<SeatedGuest> {
        let before = number.map(|number| self.guest(db, number)).transpose()?;
        let mut guest = before.clone().map_or_else(|| self.newcomer(db), Ok)?;
        let name = edit.name.as_deref().map_or_else(|| text::name(&guest.name), text::name)?.ok_or(Error::EmptyName)?;
        edit.person_id.as_deref().map(|id| person_key(db, id)).transpose()?;
        guest.person_id = edit.person_id.or(guest.person_id.filter(|_| name == guest.name));
        guest.name = name;
        guest.group = optional_name(edit.group.or(guest.group).as_deref())?;
        let staff_number = optional_name(edit.staff_number.as_deref().or(guest.staff_number.as_deref()))?;
        if staff_number.is_some() && staff_number != guest.staff_number {
            let bearer = self.guests(db)?.into_iter().find(|other| other.staff_number == staff_number);
            bearer.map_or(Ok(()), |other| Err(Error::StaffNumberTaken { name: other.name }))?;
        }
        guest.staff_number = staff_number;
        guest.table = self.table(edit.table.unwrap_or(guest.table))?.number;
        guest.pinned = edit.pinned.unwrap_or(guest.pinned);
        guest.absent = edit.absent.unwrap_or(guest.absent);
        self.change_guest(db, before.as_ref(), guest.clone())?;
        self.guest(db, guest.number)
    }

    pub(super) fn change_guest(&self, db: &Connection, before: Option<&SeatedGuest>, guest: SeatedGuest) -> Result<()> {
        if !self.started {
            self.begin_seating_edit(db)?;
            return self.save_guest(db, &guest, false);
        }
        let guest = match before.filter(|before| (&before.name, &before.person_id) != (&guest.name, &guest.person_id)) {
            Some(before) => self.rename_in_games(db, before, guest)?,
            None => guest,
        };
        self.save_guest(db, &guest, false)?;
        if let Some(before) = before.filter(|before| before.table != guest.table || guest.absent) {
            self.leave_seat(db, before)?;
        }
        // A mere correction of a name does not bring back someone whom the table has seen go.
        let has_come =
            before.is_none_or(|before| before.table != guest.table || before.absent || before.seat.is_none());
        if has_come && !guest.absent { self.take_seat(db, &guest) } else { Ok(()) }
    }

    pub(crate) fn remove_guest(&self, db: &Connection, guest: &SeatedGuest) -> Result<()> {
        if !self.started {
            self.begin_seating_edit(db)?;
        } else if self.has_won(db, guest)? {
            return Err(Error::GuestHasWon { name: guest.name.clone() });
        }
        self.save_guest(db, guest, true)?;
        self.leave_seat(db, guest)
    }

    fn has_won(&self, db: &Connection, guest: &SeatedGuest) -> Result<bool> {
        let seats = self.seats_at(db, ALL_TABLES)?;
        Ok(seats.iter().any(|seat| seat.guest == guest.number && seat.prizes.total() > 0)
            || self.sittings(db)?.tables().any(|table| table.champion_is(guest))
            || self.lucky_draws(db)?.iter().any(|draw| draw.guest == guest.number && !draw.undone))
    }

    pub(super) fn next_guest_number(&self, db: &Connection) -> Result<u32> {
        let last: Option<u32> = sql!("last_guest_number").one(db, [self.key], columns::value)?;
        let gap = if self.started { rand::random_range(1..=NUMBER_SPREAD) } else { 1 };
        Ok(last.map_or(0, |last| last + gap))
    }

    /// Of those that have people, and are open to anyone.
    pub(super) fn emptiest_table(&self, sizes: &[u32]) -> usize {
        let order = |&table: &usize| (self.tables[table].reserved, sizes[table] == 0, sizes[table]);
        (0..sizes.len()).min_by_key(order).unwrap_or_default()
    }

    fn newcomer(&self, db: &Connection) -> Result<SeatedGuest> {
        let (sizes, absent) = self.head_count(db)?;
        if (sizes.iter().sum::<u32>() + absent) as usize >= MAX_PEOPLE {
            return Err(Error::TooManyPeople { max: MAX_PEOPLE });
        }
        Ok(SeatedGuest {
            number: self.next_guest_number(db)?,
            table: self.emptiest_table(&sizes),
            ..Default::default()
        })
    }

    /// Both get up before either sits down, so that full tables stay within their size.
    pub(super) fn swap_guests(&self, db: &Connection, one: u32, other: u32) -> Result<()> {
        let (one, other) = (self.guest(db, one)?, self.guest(db, other)?);
        if one.table == other.table {
            return Ok(());
        }
        self.leave_seat(db, &other)?;
        self.change_guest(db, Some(&one), SeatedGuest { table: other.table, ..one.clone() })?;
        self.change_guest(db, Some(&other), SeatedGuest { table: one.table, ..other.clone() })?;
        // A table of two could not spare anyone until now.
        self.leave_seat(db, &one)
    }
}

impl App {
    /// Before play, moves a guest to a table or, with `None`, off the list. Sizes are checked when play starts.
    pub fn move_guest(&self, id: &str, guest: u32, table: Option<usize>) -> Result<()> {
        self.write_banquet(id, |db, banquet| {
            banquet.begin_seating_edit(db)?;
            match (banquet.guest(db, guest), table) {
                (Err(Error::UnknownGuest), _) => Ok(()),
                (found, None) => banquet.remove_guest(db, &found?),
                (_, table) => banquet.put_guest(db, Some(guest), GuestEdit { table, ..GuestEdit::default() }).map(drop),
            }
        })
    }

    /// Before play, seats one more at the emptiest table.
    pub fn add_guest(&self, id: &str, name: &str) -> Result<()> {
        self.add_guest_as(id, name, None)
    }

    pub(super) fn add_guest_as(&self, id: &str, name: &str, person_id: Option<String>) -> Result<()> {
        let edit = GuestEdit { name: Some(name.to_owned()), person_id, ..GuestEdit::default() };
        self.write_banquet(id, |db, banquet| {
            banquet.begin_seating_edit(db)?;
            banquet.put_guest(db, None, edit).map(drop)
        })
    }
}
