//! Who sits where.

use rusqlite::{Connection, Row, named_params};

use crate::{
    Result,
    edge::clock,
    people,
    store::{Family, columns, sql},
    text,
};

pub(crate) struct Occupant {
    pub(crate) name: String,
    /// No name was given, so `name` is a numbered default.
    pub(crate) unnamed: bool,
    pub(crate) person_id: Option<String>,
}

/// A name as given, and the person that it means.
struct Sitter {
    name: Option<String>,
    person: Option<i64>,
}

/// `chosen` has, by seat, the known person meant where a name alone would not say.
fn identify(db: &Connection, names: &[String], chosen: &[Option<String>]) -> Result<Vec<Sitter>> {
    let names = names.iter().map(|name| text::name(name)).collect::<Result<Vec<_>>>()?;
    let persons = people::identify(db, &names, chosen)?;
    Ok(names.into_iter().zip(persons).map(|(name, person)| Sitter { name, person }).collect())
}

pub(crate) fn seat_all(
    db: &Connection,
    family: Family,
    game: i64,
    names: &[String],
    chosen: &[Option<String>],
) -> Result<()> {
    identify(db, names, chosen)?.iter().try_for_each(|sitter| add_seat(db, family, game, sitter, 0))
}

/// Puts other people in place of all that a game has. Their results are lost.
pub(crate) fn seat_anew(
    db: &Connection,
    family: Family,
    game: i64,
    names: &[String],
    chosen: &[Option<String>],
) -> Result<()> {
    let (sitters, at) = (identify(db, names, chosen)?, next_edit(db, family, game)?);
    sql!("remove_seats").of(family).run(db, [game])?;
    sitters.iter().try_for_each(|sitter| add_seat(db, family, game, sitter, at))
}

/// Corrects who sat in a game's seats. Those that are as they were stay untouched.
pub(crate) fn rename_seats(
    db: &Connection,
    family: Family,
    game: i64,
    names: &[String],
    chosen: &[Option<String>],
) -> Result<()> {
    let seated = sql!("seats").of(family).all(db, [game], |row| Ok((row.get("name")?, row.get("person")?)))?;
    let at = next_edit(db, family, game)?;
    for (seat, (sitter, (name, person))) in (0..).zip(identify(db, names, chosen)?.iter().zip(seated)) {
        if (&sitter.name, sitter.person) != (&name, person) {
            name_seat(db, family, (game, seat), sitter, at)?;
        }
    }
    Ok(())
}

/// Corrects who sat in one seat of a game of Bobing.
pub(crate) fn rename_seat(db: &Connection, (game, seat): (i64, i64), name: &str, person_id: &str) -> Result<()> {
    let sitter = Sitter { name: text::name(name)?, person: Some(people::person_key(db, person_id)?) };
    name_seat(db, Family::Bobing, (game, seat), &sitter, next_edit(db, Family::Bobing, game)?)
}

/// Takes a new seat, after the last. A `chosen` person who has a seat already is passed over, as at the start.
pub(crate) fn seat_latecomer(
    db: &Connection,
    family: Family,
    game: i64,
    name: &str,
    chosen: Option<&str>,
) -> Result<()> {
    let name = text::name(name)?;
    let seated = sql!("seated_people").of(family).all(db, [game], columns::value)?;
    let person = match chosen.map(|id| people::person_key(db, id)).transpose()? {
        Some(key) if name.is_some() && !seated.contains(&Some(key)) => Some(key),
        _ => people::person_named(db, name.as_deref(), &seated)?,
    };
    add_seat(db, family, game, &Sitter { name, person }, next_edit(db, family, game)?)
}

fn next_edit(db: &Connection, family: Family, game: i64) -> Result<i64> {
    Ok(clock::now_ms().max(sql!("last_named").of(family).one(db, [game], columns::value::<i64>)? + 1))
}

fn add_seat(db: &Connection, family: Family, game: i64, sitter: &Sitter, at: i64) -> Result<()> {
    let seat = sql!("add_seat").of(family).one(db, [game], columns::value)?;
    name_seat(db, family, (game, seat), sitter, at)
}

fn name_seat(db: &Connection, family: Family, (game, seat): (i64, i64), sitter: &Sitter, at: i64) -> Result<()> {
    let values = named_params! {
        ":game": game,
        ":seat": seat,
        ":name": sitter.name,
        ":name_key": sitter.name.as_deref().map(columns::name_key),
        ":person": sitter.person,
        ":at": at,
    };
    sql!("name_seat").of(family).run(db, values)
}

/// For a seat that was given no name.
pub(crate) fn default_name(seat: u16) -> String {
    format!("Player {}", seat + 1)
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
            name: name.unwrap_or_else(|| default_name(seat)),
            person_id: row.get("person_id")?,
        };
        read(occupant, row)
    })
}
