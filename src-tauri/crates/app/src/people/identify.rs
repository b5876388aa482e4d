//! Deciding who a name means.

use rusqlite::{Connection, Row};
use uuid::Uuid;

use crate::{
    Error, Result,
    edge::clock,
    store::{columns, sql},
};

/// The person for each seat. An id in `chosen` decides; otherwise a name that matches exactly one
/// known person is that person, and any other is someone new. Nobody takes two seats.
pub(crate) fn identify(
    db: &Connection,
    names: &[Option<String>],
    chosen: &[Option<String>],
) -> Result<Vec<Option<i64>>> {
    let mut persons = vec![None; names.len()];
    for (seat, id) in chosen.iter().enumerate().take(names.len()) {
        if let (Some(id), Some(_)) = (id, &names[seat]) {
            persons[seat] = Some(person_key(db, id)?).filter(|&key| !persons.contains(&Some(key)));
        }
    }
    for (seat, name) in names.iter().enumerate() {
        if persons[seat].is_none() {
            persons[seat] = person_named(db, name.as_deref(), &persons)?;
        }
    }
    Ok(persons)
}

/// The person that a name means at a table where those in `seated` are taken.
pub(crate) fn person_named(db: &Connection, name: Option<&str>, seated: &[Option<i64>]) -> Result<Option<i64>> {
    let Some(name) = name.filter(|name| !is_numbered_default(name)) else { return Ok(None) };
    let known = only_person_named(db, name)?.map(|bearer| bearer.key).filter(|&key| !seated.contains(&Some(key)));
    known.map_or_else(|| add_person(db, name).map(|(key, _)| key), Ok).map(Some)
}

/// The person that `id` stands for, following a merge.
pub(crate) fn person_key(db: &Connection, id: &str) -> Result<i64> {
    sql!("key").first(db, [id], columns::value)?.ok_or_else(|| Error::UnknownPerson { id: id.to_owned() })
}

/// Someone who goes by a name.
pub(crate) struct Bearer {
    pub(crate) key: i64,
    /// Of the one among their merged selves that has the name.
    pub(crate) id: String,
    is_seated: bool,
}

pub(super) fn people_named(db: &Connection, name: &str) -> Result<Vec<Bearer>> {
    let read = |row: &Row| Ok(Bearer { key: row.get(0)?, id: row.get(1)?, is_seated: row.get(2)? });
    sql!("named").all(db, [columns::name_key(name)], read)
}

/// Someone known only from the bin makes no name ambiguous.
pub(crate) fn only_person_named(db: &Connection, name: &str) -> Result<Option<Bearer>> {
    let bearers = people_named(db, name)?;
    let is_ambiguous = bearers.get(1).is_some_and(|second| second.is_seated);
    Ok(bearers.into_iter().next().filter(|_| !is_ambiguous))
}

/// Returns the new key and id.
pub(crate) fn add_person(db: &Connection, name: &str) -> Result<(i64, String)> {
    let id = Uuid::new_v4().to_string();
    let values = (&id, name, columns::name_key(name), clock::now_ms());
    sql!("insert").run(db, values)?;
    Ok((db.last_insert_rowid(), id))
}

/// "Player 3" and "玩家3" are nobody, also when typed out.
fn is_numbered_default(name: &str) -> bool {
    let number = ["Player", "玩家"].iter().find_map(|word| name.strip_prefix(word));
    number.is_some_and(|number| number.trim().parse::<u8>().is_ok())
}
