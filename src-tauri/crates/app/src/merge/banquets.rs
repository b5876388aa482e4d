//! Prize lists and banquets: the one edited later wins, but a banquet in play keeps its seating.

use rusqlite::{Connection, types::Value};

use super::{people::Keys, rows::Record};
use crate::{Result, banquet, prizes::load_list, store::columns};

/// Our row with the same id, if it has one, and whether theirs should take its place.
fn counterpart(ours: &Connection, sql: &str, theirs: &Record) -> Result<(Option<Record>, bool)> {
    let own = Record::all(ours, sql, [theirs.value("id")])?.pop();
    let is_newer = own.as_ref().map(|own| own.get::<i64>("edited_at")).transpose()? < Some(theirs.get("edited_at")?);
    Ok((own, is_newer))
}

/// Returns our key for each of their banquets.
pub(super) fn merge(theirs: &Connection, ours: &Connection) -> Result<Keys> {
    for list in Record::all(theirs, "SELECT * FROM prize_lists", [])? {
        if let (own, true) = counterpart(ours, "SELECT * FROM prize_lists WHERE id = ?", &list)? {
            list.clone().with("key", own.map_or(Value::Null, |own| own.value("key"))).put(ours, "prize_lists")?;
            load_list(ours, &list.get::<String>("id")?)?;
        }
    }
    let mut keys = Keys(Default::default());
    for party in Record::all(theirs, "SELECT * FROM banquets", [])? {
        let sql =
            "SELECT *, EXISTS (SELECT 1 FROM games WHERE banquet = banquets.key) AS started FROM banquets WHERE id = ?";
        let has_games =
            columns::first(theirs, "SELECT 1 FROM games WHERE banquet = ?", [party.value("key")], |_| Ok(()))?
                .is_some();
        let key = match counterpart(ours, sql, &party)? {
            (Some(own), is_newer) if own.get("started")? || !(is_newer || has_games) => own.get("key")?,
            (Some(own), _) => copy(
                theirs,
                ours,
                &party,
                party.clone().with("key", own.value("key")).with("binned_at", own.value("binned_at")),
            )?,
            (None, _) => copy(theirs, ours, &party, party.clone().with("key", Value::Null))?,
        };
        keys.0.insert(party.get("key")?, key);
    }
    Ok(keys)
}

fn copy(theirs: &Connection, ours: &Connection, party: &Record, row: Record) -> Result<i64> {
    let key = row.put(ours, "banquets")?;
    columns::run(ours, "DELETE FROM guests WHERE banquet = ?", [key])?;
    for guest in Record::all(theirs, "SELECT * FROM guests WHERE banquet = ?", [party.value("key")])? {
        guest.with("banquet", key).put(ours, "guests")?;
    }
    // What cannot be read back must not get in.
    banquet::Record::load(ours, &party.get::<String>("id")?)?.guests(ours)?;
    Ok(key)
}
