use rusqlite::Connection;

use super::{Person, person_key};
use crate::{
    App, Error, Result,
    edge::clock,
    store::{Family, sql},
    text,
};

/// Also corrects the games where they played under the old name. Other names of theirs stay.
pub(crate) fn rename(db: &Connection, key: i64, name: &str, at: i64) -> Result<()> {
    for family in Family::ALL {
        sql!("rename_in_games").of(family).run(db, (key, name))?;
    }
    sql!("rename").run(db, (key, name, at))
}

pub(crate) fn make_one(db: &Connection, from: i64, into: i64) -> Result<()> {
    if from != into {
        sql!("merge").run(db, [from, into])?;
        for family in Family::ALL {
            sql!("merge_in_games").of(family).run(db, [from, into])?;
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
        self.store.write(|db| make_one(db, person_key(db, from_id)?, person_key(db, into_id)?))?;
        self.person(into_id)
    }
}
