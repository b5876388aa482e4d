//! Reading and writing the guest list.

use std::{collections::HashMap, ops::RangeInclusive};

use rusqlite::{Connection, Row, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MAX_TABLES, StoredBanquet, seats::TableSeat};
use crate::{
    App, Error, Result,
    edge::clock,
    roster::Guest,
    store::{columns, sql},
    text,
};

pub(super) const ALL_TABLES: RangeInclusive<usize> = 0..=MAX_TABLES;
/// `listed.sql` numbers those who were seated at a table's own screen from here.
const FIRST_OF_A_TABLES_OWN: u32 = 2_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeatedGuest {
    pub number: u32,
    pub name: String,
    pub group: Option<String>,
    /// An index into the banquet's tables.
    pub table: usize,
    /// The known person that they were picked as or, once they have a seat, that they are.
    pub person_id: Option<String>,
    pub staff_number: Option<String>,
    /// A draw leaves them where they are.
    pub pinned: bool,
    /// A no-show.
    pub absent: bool,
    /// In their table's game. Someone who came after it was over gets one with its sheet.
    pub seat: Option<usize>,
    /// The table has noted that they went.
    pub has_left: bool,
}

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub(super) struct GuestQuery {
    /// Part of a name, a staff number or a group. Whole names and numbers come first.
    search: Option<String>,
    first_table: Option<usize>,
    last_table: Option<usize>,
    absent: Option<bool>,
    limit: Option<usize>,
}

/// What someone typed to find a guest.
pub(super) struct Search(String);

impl Search {
    pub(super) fn new(text: Option<&str>) -> Self {
        Self(columns::name_key(text.unwrap_or_default()))
    }

    pub(super) fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` for no match; a lower one is better.
    pub(super) fn rank(&self, guest: &SeatedGuest) -> Option<u8> {
        if self.is_blank() {
            return Some(0);
        }
        let keys =
            [Some(&guest.name), guest.staff_number.as_ref()].map(|text| text.map(|text| columns::name_key(text)));
        let in_group = || guest.group.as_ref().is_some_and(|group| columns::name_key(group).contains(&self.0));
        let own = keys.iter().flatten().filter(|key| key.contains(&self.0)).map(|key| u8::from(*key != self.0)).min();
        own.or_else(|| in_group().then_some(2))
    }
}

pub(super) fn optional_name(text: Option<&str>) -> Result<Option<String>> {
    text::name(text.unwrap_or_default())
}

impl SeatedGuest {
    pub(super) fn from_roster(number: u32, person: &Guest) -> Result<Self> {
        Ok(Self {
            number,
            name: text::name(&person.name)?.ok_or(Error::EmptyName)?,
            group: optional_name(person.group.as_deref())?,
            staff_number: optional_name(person.number.as_deref())?,
            ..Self::default()
        })
    }

    pub(crate) fn is_here(&self) -> bool {
        !self.absent && !self.has_left
    }

    pub(super) fn was_seated_at_the_table(&self) -> bool {
        self.number >= FIRST_OF_A_TABLES_OWN
    }

    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            number: row.get(0)?,
            name: row.get(1)?,
            group: row.get(2)?,
            table: row.get::<_, u16>(3)?.into(),
            person_id: row.get(4)?,
            staff_number: row.get(5)?,
            pinned: row.get(6)?,
            absent: row.get(7)?,
            ..Self::default()
        })
    }
}

impl StoredBanquet {
    /// In the roster's order, no-shows included.
    pub(crate) fn guests(&self, db: &Connection) -> Result<Vec<SeatedGuest>> {
        self.guests_at(db, ALL_TABLES)
    }

    pub(crate) fn guests_at(&self, db: &Connection, tables: RangeInclusive<usize>) -> Result<Vec<SeatedGuest>> {
        self.guests_in(db, tables.clone(), &self.seats_at(db, tables)?)
    }

    /// `seats` are those of the `tables`. A seat's name wins, as renaming a person reaches it.
    pub(super) fn guests_in(
        &self,
        db: &Connection,
        tables: RangeInclusive<usize>,
        seats: &[TableSeat],
    ) -> Result<Vec<SeatedGuest>> {
        let seats: HashMap<(u32, usize), &TableSeat> = seats.iter().map(|own| ((own.guest, own.table), own)).collect();
        sql!("listed", "guests").all(db, (self.key, *tables.start() as i64, *tables.end() as i64), |row| {
            let mut guest = SeatedGuest::from_row(row)?;
            if guest.table >= self.tables.len() {
                return Err(Error::damaged("a guest's table is missing"));
            }
            if let Some(seat) = seats.get(&(guest.number, guest.table)) {
                (guest.seat, guest.has_left) = (Some(seat.seat), seat.has_left && !seat.is_back);
                guest.person_id.clone_from(&seat.person_id);
                guest.name = seat.name.clone().unwrap_or(guest.name);
            }
            Ok(guest)
        })
    }

    pub(crate) fn guest(&self, db: &Connection, number: u32) -> Result<SeatedGuest> {
        let table = sql!("listed", "table_of_guest").first(db, (self.key, number), columns::value::<u16>)?;
        let table = table.ok_or(Error::UnknownGuest)?.into();
        self.guests_at(db, table..=table)?.into_iter().find(|guest| guest.number == number).ok_or(Error::UnknownGuest)
    }

    /// Those who are expected, by table.
    pub(crate) fn guests_by_table(&self, db: &Connection) -> Result<Vec<Vec<SeatedGuest>>> {
        let mut tables = vec![Vec::new(); self.tables.len()];
        self.guests(db)?.into_iter().filter(|guest| !guest.absent).for_each(|guest| tables[guest.table].push(guest));
        Ok(tables)
    }

    /// How many are expected at each table, and how many no-shows there are.
    pub(super) fn head_count(&self, db: &Connection) -> Result<(Vec<u32>, u32)> {
        let (mut sizes, mut absent) = (vec![0; self.tables.len()], 0);
        sql!("listed", "attendance").all(db, [self.key], |row| {
            match (row.get(1)?, sizes.get_mut(usize::from(row.get::<_, u16>(0)?))) {
                (false, Some(size)) => *size += 1,
                _ => absent += 1,
            }
            Ok(())
        })?;
        Ok((sizes, absent))
    }

    /// Before play starts, follow [`Self::begin_seating_edit`].
    pub(super) fn save_guest(&self, db: &Connection, guest: &SeatedGuest, removed: bool) -> Result<()> {
        let values = named_params! {
            ":banquet": self.key,
            ":number": guest.number,
            ":name": guest.name,
            ":group": guest.group,
            ":table": guest.table as i64,
            ":person": guest.person_id,
            ":staff_number": guest.staff_number,
            ":pinned": guest.pinned,
            ":absent": guest.absent,
        };
        if self.started || sql!("has_guest_change").exists(db, (self.key, guest.number))? {
            let stamp = named_params! { ":now": clock::now_ms(), ":removed": removed };
            sql!("save_guest_change").run(db, &*[values, stamp].concat())?;
        }
        match (self.started, removed) {
            (true, _) => Ok(()),
            (false, true) => sql!("remove_guest").run(db, (self.key, guest.number)),
            (false, false) => sql!("put_guest").run(db, values),
        }
    }
}

impl App {
    pub fn banquet_guests(&self, id: &str) -> Result<Vec<SeatedGuest>> {
        self.find_guests(id, &GuestQuery::default())
    }

    pub(super) fn find_guests(&self, id: &str, query: &GuestQuery) -> Result<Vec<SeatedGuest>> {
        let tables =
            query.first_table.unwrap_or(0).min(MAX_TABLES)..=query.last_table.unwrap_or(MAX_TABLES).min(MAX_TABLES);
        let guests = self.read_banquet(id, |db, banquet| banquet.guests_at(db, tables))?.into_iter();
        let search = Search::new(query.search.as_deref());
        let wanted = guests.filter(|guest| query.absent.is_none_or(|absent| guest.absent == absent));
        let mut found: Vec<(u8, SeatedGuest)> =
            wanted.filter_map(|guest| Some((search.rank(&guest)?, guest))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        Ok(found.into_iter().map(|(_, guest)| guest).take(query.limit.unwrap_or(usize::MAX)).collect())
    }
}
