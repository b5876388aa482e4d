//! A new banquet, from a roster or from an earlier one.

use rusqlite::{Connection, named_params};
use serde::Deserialize;
use ts_rs::TS;
use uuid::Uuid;

use super::{MAX_TABLES, SeatedGuest, Seating, StoredBanquet, guests::optional_name};
use crate::{
    App, Error, Result,
    edge::clock,
    play::{NewGame, TermsDraft},
    roster::{Guest, MAX_PEOPLE},
    store::{columns, sql},
    text,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[non_exhaustive]
pub struct NewBanquet {
    pub people: Vec<Guest>,
    pub seating: Seating,
    /// The title, date, dice and terms of every table. Its players are not used.
    pub game: NewGame,
}

/// With no tables and no guests yet.
fn insert(db: &Connection, game: &NewGame) -> Result<StoredBanquet> {
    let (id, (terms, items)) = (Uuid::new_v4().to_string(), game.terms(db)?);
    let values = named_params! {
        ":id": id,
        ":title": text::title(game.title.as_deref())?,
        ":played_on": game.played_on()?,
        ":rules": terms.rules().name(),
        ":ending": terms.ending().name(),
        ":laps": terms.laps(),
        ":customs": terms.customs().to_string(),
        ":pool": columns::pool_text(terms.pool()),
        ":real_dice": game.real_dice.unwrap_or_default(),
        ":items": items.map(|items| items.to_json()),
        ":now": clock::now_ms(),
    };
    sql!("insert_banquet").run(db, values)?;
    StoredBanquet::load(db, &id)
}

impl StoredBanquet {
    fn seat_as_listed(&mut self, people: &[Guest], guests: &mut [SeatedGuest]) -> Result<()> {
        let table_of = |person: &Guest| {
            optional_name(person.table.as_deref())?.ok_or_else(|| Error::NoTable { name: person.name.clone() })
        };
        let listed: Vec<String> = people.iter().map(table_of).collect::<Result<_>>()?;
        // Named tables such as 主桌 come first, and 10 comes after 9.
        let order = |name: &String| (name.replace(|c: char| !c.is_ascii_digit(), "").parse::<u64>().ok(), name.clone());
        let mut names: Vec<_> = listed.iter().map(order).collect();
        names.sort();
        names.dedup();
        if !(1..=MAX_TABLES).contains(&names.len()) {
            return Err(Error::TableCount { found: names.len(), max: MAX_TABLES });
        }
        for (guest, name) in guests.iter_mut().zip(&listed) {
            guest.table = names.binary_search(&order(name)).unwrap_or_default();
        }
        names.into_iter().try_for_each(|(_, name)| self.add_table(Some(name)).map(drop))
    }
}

impl App {
    /// Stores a banquet and seats its people, all or nothing. Returns its id.
    pub fn new_banquet(&self, new: &NewBanquet) -> Result<String> {
        if new.people.len() > MAX_PEOPLE {
            return Err(Error::TooManyPeople { max: MAX_PEOPLE });
        }
        self.store.write(|db| {
            let mut banquet = insert(db, &new.game)?;
            let listed = (0..).zip(&new.people).map(|(number, person)| SeatedGuest::from_roster(number, person));
            let mut guests: Vec<SeatedGuest> = listed.collect::<Result<_>>()?;
            match new.seating {
                Seating::Roster => banquet.seat_as_listed(&new.people, &mut guests)?,
                how => banquet.draw(&mut guests, how)?,
            }
            banquet.save_seating(db, &guests)?;
            Ok(banquet.id)
        })
    }

    /// A new banquet with the same people, tables, terms and prizes. Last time's no-shows are expected again.
    pub(super) fn copy_banquet(&self, id: &str, title: Option<String>, date: Option<String>) -> Result<String> {
        self.write_banquet(id, |db, old| {
            let game = TermsDraft::of(old.terms).into_game();
            let title = title.or_else(|| old.title.clone());
            let mut new = insert(db, &NewGame { title, date, real_dice: Some(old.real_dice), ..game })?;
            sql!("copy_details").run(db, (new.key, old.key))?;
            new.tables.clone_from(&old.tables);
            new.tables.iter_mut().for_each(|table| table.captain = None);
            let mut guests = old.guests(db)?;
            for (number, guest) in (0..).zip(&mut guests) {
                if old.is_captain(guest) {
                    new.tables[guest.table].captain = Some(number);
                }
                (guest.number, guest.absent) = (number, false);
            }
            new.tables.iter().filter(|table| !table.is_plain()).try_for_each(|table| table.save(db, new.key))?;
            new.save_seating(db, &guests)?;
            Ok(new.id)
        })
    }
}
