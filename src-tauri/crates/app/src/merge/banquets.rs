//! Prize lists and banquets: the one edited later wins, but a banquet in play keeps its seating.

use rusqlite::{Connection, types::Value};

use super::rows::{Keys, StoredRow};
use crate::{Result, banquet::StoredBanquet, prizes::load_list, store::sql};

fn is_newer(theirs: &StoredRow, own: &StoredRow) -> Result<bool> {
    Ok(theirs.get::<i64>("edited_at")? > own.get("edited_at")?)
}

pub(super) fn merge_prize_lists(theirs: &Connection, ours: &Connection) -> Result<()> {
    for list in sql!("prize_lists").all(theirs, [], StoredRow::read)? {
        let id: String = list.get("id")?;
        let key = match sql!("prize_list").first(ours, [&id], StoredRow::read)? {
            Some(own) if is_newer(&list, &own)? => own.value("key"),
            Some(_) => continue,
            None => Value::Null,
        };
        list.with("key", key).put(ours, "prize_lists")?;
        // What cannot be read back must not get in.
        load_list(ours, &id)?;
    }
    Ok(())
}

/// Returns our key for each of their banquets.
pub(super) fn merge(theirs: &Connection, ours: &Connection) -> Result<Keys> {
    let mut keys = Keys::default();
    for banquet in sql!("banquets").all(theirs, [], StoredRow::read)? {
        let their_key = banquet.get("key")?;
        let our_key = match sql!("banquets", "with_id").first(ours, [banquet.value("id")], StoredRow::read)? {
            None => copy(theirs, ours, their_key, banquet.with("key", Value::Null))?,
            Some(own) if own.get("started")? => own.get("key")?,
            Some(own) if banquet.get("started")? || is_newer(&banquet, &own)? => {
                copy(theirs, ours, their_key, banquet.with_columns_of(&own, &["key", "binned_at"]))?
            }
            Some(own) => own.get("key")?,
        };
        keys.0.insert(their_key, our_key);
    }
    Ok(keys)
}

fn copy(theirs: &Connection, ours: &Connection, their_key: i64, row: StoredRow) -> Result<i64> {
    let id: String = row.get("id")?;
    let key = row.put(ours, "banquets")?;
    sql!("remove_guests").run(ours, [key])?;
    let guests = sql!("guests").all(theirs, [their_key], StoredRow::read)?;
    StoredRow::put_all(ours, "guests", guests.into_iter().map(|guest| guest.with("banquet", key)))?;
    StoredBanquet::load(ours, &id)?.guests(ours)?;
    Ok(key)
}
