use std::collections::HashMap;

use rusqlite::{Connection, types::Value};

use super::rows::{Keys, StoredRow};
use crate::{
    Error, Result,
    people::{make_one, only_person_named, person_key, rename},
    store::sql,
};

/// Brings their people over, with their renames and merges.
pub(super) fn merge(theirs: &Connection, ours: &Connection) -> Result<Keys> {
    let people = sql!("people").all(theirs, [], StoredRow::read)?;
    let mut ids = HashMap::new();
    for person in &people {
        let id: String = person.get("id")?;
        let merged_into = match person.get::<Option<i64>>("merged_into")?.and_then(|key| ids.get(&key)) {
            Some(other) => Some(person_key(ours, String::as_str(other))?),
            None => None,
        };
        match (person_key(ours, &id), merged_into) {
            (Ok(key), Some(into)) => make_one(ours, key, into)?,
            (Ok(_), None) => take_newer_name(ours, person)?,
            (Err(Error::UnknownPerson { .. }), _) => {
                let same = if merged_into.is_some() { merged_into } else { namesake(theirs, ours, person)? };
                person.clone().with("key", Value::Null).with("merged_into", same).put(ours, "people")?;
            }
            (Err(error), _) => return Err(error),
        }
        ids.insert(person.get::<i64>("key")?, id);
    }
    ids.into_iter().map(|(key, id)| Ok((key, person_key(ours, &id)?))).collect::<Result<_>>().map(Keys)
}

/// Our person of that name, where the name means one person on each side.
fn namesake(theirs: &Connection, ours: &Connection, person: &StoredRow) -> Result<Option<i64>> {
    let name: String = person.get("name")?;
    if only_person_named(theirs, &name)?.is_some() { only_person_named(ours, &name) } else { Ok(None) }
}

fn take_newer_name(ours: &Connection, person: &StoredRow) -> Result<()> {
    let (id, name, edited_at): (String, String, i64) =
        (person.get("id")?, person.get("name")?, person.get("edited_at")?);
    sql!("person_edited_before")
        .first(ours, (id, edited_at), |row| rename(ours, row.get(0)?, &name, edited_at))
        .map(drop)
}
