//! Who sits where.

use rusqlite::{Connection, Row};

use crate::{
    Result, people,
    store::{Family, columns, sql},
    text,
};

pub(crate) struct Occupant {
    pub(crate) name: String,
    /// No name was given, so `name` is a numbered default.
    pub(crate) unnamed: bool,
    pub(crate) person_id: Option<String>,
}

/// `chosen` has, by seat, the known person meant where a name alone would not say.
pub(crate) fn seat_all(
    db: &Connection,
    family: Family,
    game: i64,
    names: &[String],
    chosen: &[Option<String>],
) -> Result<()> {
    let names = names.iter().map(|name| text::name(name)).collect::<Result<Vec<_>>>()?;
    let persons = people::identify(db, &names, chosen)?;
    names.iter().zip(persons).try_for_each(|(name, person)| add_seat(db, family, game, name.as_deref(), person))
}

/// Takes a new seat, after the last.
pub(crate) fn seat_latecomer(db: &Connection, family: Family, game: i64, name: &str) -> Result<()> {
    let name = text::name(name)?;
    let seated = sql!("seated_people").of(family).all(db, [game], columns::value)?;
    add_seat(db, family, game, name.as_deref(), people::person_named(db, name.as_deref(), &seated)?)
}

fn add_seat(db: &Connection, family: Family, game: i64, name: Option<&str>, person: Option<i64>) -> Result<()> {
    sql!("add_seat").of(family).run(db, (game, name, person))
}

/// In seat order. `read` takes the family's own columns from the row.
pub(crate) fn read_seats<T>(
    db: &Connection,
    family: Family,
    game: i64,
    read: impl Fn(Occupant, &Row) -> Result<T>,
) -> Result<Vec<T>> {
    sql!("seats").of(family).all(db, [game], |row| {
        let (name, seat): (Option<String>, u16) = (row.get("name")?, row.get("seat")?);
        let occupant = Occupant {
            unnamed: name.is_none(),
            name: name.unwrap_or_else(|| format!("Player {}", seat + 1)),
            person_id: row.get("person_id")?,
        };
        read(occupant, row)
    })
}
