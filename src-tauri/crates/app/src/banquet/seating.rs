//! From a roster to tables.

use std::collections::HashMap;

use bobing_rules::seating::{self, Groups};
use rusqlite::{Connection, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

use super::{MAX_TABLES, StoredBanquet};
use crate::{
    App, Error, Result,
    edge::clock,
    people::person_key,
    play::NewGame,
    roster::{Guest, MAX_PEOPLE},
    store::{columns, sql},
    text,
};

/// How to seat people. `size` is the most at one table.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Seating {
    /// At the tables that the roster names.
    Roster,
    Lot {
        size: usize,
    },
    KeepingGroups {
        size: usize,
    },
    MixingGroups {
        size: usize,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[non_exhaustive]
pub struct NewBanquet {
    pub people: Vec<Guest>,
    pub seating: Seating,
    /// The title, date and terms of every table. Its players are not used.
    pub game: NewGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeatedGuest {
    pub number: u32,
    pub name: String,
    pub group: Option<String>,
    /// An index into the banquet's tables.
    pub table: usize,
    /// The known person that they were picked as.
    pub person_id: Option<String>,
}

/// The tables' names, and each person's table.
fn seat(people: &[Guest], how: Seating) -> Result<(Vec<String>, Vec<usize>)> {
    let (size, groups) = match how {
        Seating::Roster => return as_listed(people),
        Seating::Lot { size } => (size, Groups::Ignore),
        Seating::KeepingGroups { size } => (size, Groups::KeepTogether),
        Seating::MixingGroups { size } => (size, Groups::Mix),
    };
    let tables = seating::tables_needed(people.len(), size)?;
    let own_groups: Vec<&Option<String>> = people.iter().map(|person| &person.group).collect();
    Ok((
        (1..=tables).map(|number| number.to_string()).collect(),
        seating::draw_tables(&own_groups, tables, groups, &mut rand::rng()),
    ))
}

fn as_listed(people: &[Guest]) -> Result<(Vec<String>, Vec<usize>)> {
    let listed = people.iter().map(|person| {
        text::name(person.table.as_deref().unwrap_or_default())?
            .ok_or_else(|| Error::NoTable { name: person.name.clone() })
    });
    let listed: Vec<String> = listed.collect::<Result<_>>()?;
    let mut names = listed.clone();
    // Named tables such as 主桌 come first, and 10 comes after 9.
    names
        .sort_by_cached_key(|name| (name.replace(|c: char| !c.is_ascii_digit(), "").parse::<u64>().ok(), name.clone()));
    names.dedup();
    let index: HashMap<&String, usize> = names.iter().zip(0..).collect();
    let tables = listed.iter().map(|name| index[name]).collect();
    Ok((names, tables))
}

fn save_seating(db: &Connection, banquet: i64, people: &[Guest], how: Seating) -> Result<()> {
    let (names, tables) = seat(people, how)?;
    if !(1..=MAX_TABLES).contains(&names.len()) {
        return Err(Error::TableCount { found: names.len(), max: MAX_TABLES });
    }
    sql!("set_tables").run(db, (serde_json::json!(names).to_string(), banquet))?;
    for (number, (person, table)) in (0_u32..).zip(people.iter().zip(tables)) {
        let (name, group) = (
            text::name(&person.name)?.ok_or(Error::EmptyName)?,
            text::name(person.group.as_deref().unwrap_or_default())?,
        );
        sql!("put_guest").run(db, (banquet, number, name, group, table as i64))?;
    }
    Ok(())
}

impl StoredBanquet {
    /// In the roster's order, which at each table is the order of seats.
    pub(crate) fn guests(&self, db: &Connection) -> Result<Vec<SeatedGuest>> {
        sql!("guests").all(db, [self.key], |row| {
            let table = Some(row.get::<_, u16>(3)?.into()).filter(|&table| table < self.tables.len());
            let table = table.ok_or_else(|| Error::damaged("a guest's table is missing"))?;
            Ok(SeatedGuest {
                number: row.get(0)?,
                name: row.get(1)?,
                group: row.get(2)?,
                table,
                person_id: row.get(4)?,
            })
        })
    }

    pub(crate) fn guests_by_table(&self, db: &Connection) -> Result<Vec<Vec<SeatedGuest>>> {
        let mut tables = vec![Vec::new(); self.tables.len()];
        self.guests(db)?.into_iter().for_each(|guest| tables[guest.table].push(guest));
        Ok(tables)
    }
}

impl App {
    /// Stores a banquet and seats its people, all or nothing. Returns its id.
    pub fn new_banquet(&self, new: &NewBanquet) -> Result<String> {
        if new.people.len() > MAX_PEOPLE {
            return Err(Error::TooManyPeople { max: MAX_PEOPLE });
        }
        let id = Uuid::new_v4().to_string();
        self.store.write(|db| {
            let (terms, items) = new.game.terms(db)?;
            let values = named_params! {
                ":id": id,
                ":title": text::title(new.game.title.as_deref())?,
                ":played_on": new.game.played_on()?,
                ":rules": terms.rules().name(),
                ":ending": terms.ending().name(),
                ":laps": terms.laps(),
                ":customs": terms.customs().to_string(),
                ":pool": columns::pool_text(terms.pool()),
                ":items": items.map(|items| items.to_json()),
                ":now": clock::now_ms(),
            };
            sql!("insert_banquet").run(db, values)?;
            save_seating(db, db.last_insert_rowid(), &new.people, new.seating)
        })?;
        Ok(id)
    }

    pub fn banquet_guests(&self, id: &str) -> Result<Vec<SeatedGuest>> {
        self.store.read(|db| StoredBanquet::load(db, id)?.guests(db))
    }

    pub fn reseat(&self, id: &str, how: Seating) -> Result<()> {
        self.edit_seating(id, |db, banquet| {
            let listed =
                |guest: SeatedGuest| Guest::new(guest.name, guest.group, Some(banquet.tables[guest.table].clone()));
            let guests = banquet.guests(db)?;
            let people: Vec<Guest> = guests.iter().cloned().map(listed).collect();
            sql!("remove_guests").run(db, [banquet.key])?;
            save_seating(db, banquet.key, &people, how)?;
            let mut picked = (0_u32..).zip(guests).filter_map(|(number, guest)| Some((number, guest.person_id?)));
            picked.try_for_each(|(number, id)| sql!("identify_guest").run(db, (id, banquet.key, number)))
        })
    }

    /// Moves a guest to a table or, with `None`, off the list. Sizes are checked when play starts.
    pub fn move_guest(&self, id: &str, guest: u32, table: Option<usize>) -> Result<()> {
        self.edit_seating(id, |db, banquet| match table {
            Some(table) if table >= banquet.tables.len() => Err(Error::bad_request("there is no such table")),
            Some(table) => sql!("move_guest").run(db, (table as i64, banquet.key, guest)),
            None => sql!("remove_guest").run(db, (banquet.key, guest)),
        })
    }

    /// Seats a latecomer at the emptiest table.
    pub fn add_guest(&self, id: &str, name: &str) -> Result<()> {
        self.add_guest_as(id, name, None)
    }

    pub(super) fn add_guest_as(&self, id: &str, name: &str, person_id: Option<&str>) -> Result<()> {
        let name = text::name(name)?.ok_or(Error::EmptyName)?;
        self.edit_seating(id, |db, banquet| {
            person_id.map(|id| person_key(db, id)).transpose()?;
            let table =
                (0_u32..).zip(banquet.guests_by_table(db)?).min_by_key(|(_, guests)| (guests.is_empty(), guests.len()));
            sql!("add_guest").run(db, (banquet.key, name, table.map(|(table, _)| table), person_id))
        })
    }

    fn edit_seating(&self, id: &str, edit: impl FnOnce(&Connection, &StoredBanquet) -> Result<()>) -> Result<()> {
        self.store.write(|db| {
            let banquet = StoredBanquet::load(db, id)?;
            if banquet.started {
                return Err(Error::BanquetStarted);
            }
            sql!("mark_edited").run(db, (clock::now_ms(), banquet.key))?;
            edit(db, &banquet)
        })
    }
}
