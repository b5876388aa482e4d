use rusqlite::Connection;

use super::{Person, person_key};
use crate::{App, Error, Result, edge::clock, store::columns, text};

/// The tables that name people.
const SEATS: [&str; 2] = ["seats", "card_seats"];

/// Also corrects the games where they played under the old name. Other names of theirs stay.
pub(crate) fn rename(db: &Connection, key: i64, name: &str, at: i64) -> Result<()> {
    for seats in SEATS {
        let sql = format!(
            "UPDATE {seats} SET name = ?2 WHERE person = ?1 AND name = (SELECT name FROM people WHERE key = ?1)"
        );
        columns::run(db, &sql, (key, name))?;
    }
    columns::run(
        db,
        "UPDATE people SET name = ?2, edited_at = max(edited_at + 1, ?3) WHERE key = ?1",
        (key, name, at),
    )?;
    Ok(())
}

pub(crate) fn merge(db: &Connection, from: i64, into: i64) -> Result<()> {
    if from != into {
        columns::run(db, "UPDATE people SET merged_into = ?2 WHERE ?1 IN (key, merged_into)", [from, into])?;
        for seats in SEATS {
            columns::run(db, &format!("UPDATE {seats} SET person = ?2 WHERE person = ?1"), [from, into])?;
        }
    }
    Ok(())
}

impl App {
    pub fn rename_person(&self, id: &str, name: &str) -> Result<Person> {
        let name = text::name(name)?.ok_or(Error::EmptyName)?;
        self.store.write(|db| rename(db, person_key(db, id)?, &name, clock::now_ms()))?;
        self.person(id)
    }

    /// Makes two people one. Each game keeps the name used in it, and either name finds them.
    pub fn merge_people(&self, from_id: &str, into_id: &str) -> Result<Person> {
        self.store.write(|db| merge(db, person_key(db, from_id)?, person_key(db, into_id)?))?;
        self.person(into_id)
    }
}
