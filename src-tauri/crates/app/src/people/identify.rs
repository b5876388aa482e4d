//! Deciding who a name means.

use rusqlite::Connection;
use uuid::Uuid;

use crate::{Error, Result, calendar, store::columns};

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
        let Some(name) = name.as_deref().filter(|name| persons[seat].is_none() && !is_numbered_default(name)) else {
            continue;
        };
        let known = only_person_named(db, name)?.filter(|&key| !persons.contains(&Some(key)));
        persons[seat] = Some(known.map_or_else(|| add_person(db, name), Ok)?);
    }
    Ok(persons)
}

/// The person that `id` stands for, following a merge.
pub(crate) fn person_key(db: &Connection, id: &str) -> Result<i64> {
    columns::first(db, "SELECT coalesce(merged_into, key) FROM people WHERE id = ?", [id], columns::value)?
        .ok_or_else(|| Error::UnknownPerson { id: id.to_owned() })
}

pub(crate) fn only_person_named(db: &Connection, name: &str) -> Result<Option<i64>> {
    let sql = "SELECT DISTINCT coalesce(merged_into, key) FROM people WHERE name = ? LIMIT 2";
    let matches = columns::all(db, sql, [name], columns::value)?;
    Ok(if let [only] = matches[..] { Some(only) } else { None })
}

fn add_person(db: &Connection, name: &str) -> Result<i64> {
    let values = (Uuid::new_v4().to_string(), name, calendar::now_ms());
    columns::run(db, "INSERT INTO people (id, name, edited_at) VALUES (?, ?, ?)", values)?;
    Ok(db.last_insert_rowid())
}

/// "Player 3" and "玩家3" are nobody, also when typed out.
fn is_numbered_default(name: &str) -> bool {
    let number = ["Player", "玩家"].iter().find_map(|word| name.strip_prefix(word));
    number.is_some_and(|number| number.trim().parse::<u8>().is_ok())
}
