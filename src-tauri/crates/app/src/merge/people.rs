use std::collections::HashMap;

use rusqlite::{Connection, types::Value};

use super::rows::Record;
use crate::{
    Error, Result,
    people::{edit, only_person_named, person_key},
    store::columns,
};

/// Our key for each of theirs.
pub(super) struct Keys(pub(super) HashMap<i64, i64>);

impl Keys {
    /// Points a column of one of their rows at our row.
    pub(super) fn translate(&self, record: Record, column: &str) -> Result<Record> {
        let Some(theirs) = record.get::<Option<i64>>(column)? else { return Ok(record) };
        let ours = self.0.get(&theirs).ok_or_else(|| Error::damaged(format!("a {column} is missing")))?;
        Ok(record.with(column, *ours))
    }
}

/// Brings their people over, with their renames and merges.
pub(super) fn merge(theirs: &Connection, ours: &Connection) -> Result<Keys> {
    let people = Record::all(theirs, "SELECT * FROM people ORDER BY merged_into NOT NULL, key", [])?;
    let mut ids = HashMap::new();
    for person in &people {
        let id: String = person.get("id")?;
        let merged_into = match person.get::<Option<i64>>("merged_into")?.and_then(|key| ids.get(&key)) {
            Some(other) => Some(person_key(ours, String::as_str(other))?),
            None => None,
        };
        match (person_key(ours, &id), merged_into) {
            (Ok(key), Some(into)) => edit::merge(ours, key, into)?,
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
fn namesake(theirs: &Connection, ours: &Connection, person: &Record) -> Result<Option<i64>> {
    let name: String = person.get("name")?;
    if only_person_named(theirs, &name)?.is_some() { only_person_named(ours, &name) } else { Ok(None) }
}

fn take_newer_name(ours: &Connection, person: &Record) -> Result<()> {
    let (id, name, edited_at): (String, String, i64) =
        (person.get("id")?, person.get("name")?, person.get("edited_at")?);
    let sql = "SELECT key FROM people WHERE id = ? AND edited_at < ?";
    columns::first(ours, sql, (id, edited_at), |row| edit::rename(ours, row.get(0)?, &name, edited_at)).map(drop)
}
