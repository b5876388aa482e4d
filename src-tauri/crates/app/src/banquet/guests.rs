//! Who a banquet's guests are. Nobody sits at two tables.

use std::collections::{HashMap, HashSet};

use rusqlite::Connection;

use super::SeatedGuest;
use crate::{Result, people, store::columns::name_key};

/// By guest's number, the person's id wherever the name must not be left to decide.
pub(super) fn identify(db: &Connection, tables: &[Vec<SeatedGuest>]) -> Result<HashMap<u32, String>> {
    let (mut ids, mut taken) = (HashMap::new(), HashSet::new());
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut unpicked = Vec::new();
    for guest in tables.iter().flatten() {
        *uses.entry(name_key(&guest.name)).or_default() += 1;
        match &guest.person_id {
            Some(id) if taken.insert(people::person_key(db, id)?) => drop(ids.insert(guest.number, id.clone())),
            _ => unpicked.push(guest),
        }
    }
    for guest in unpicked {
        let has_namesake = uses[&name_key(&guest.name)] > 1;
        if has_namesake || people::only_person_named(db, &guest.name)?.is_some_and(|known| !taken.insert(known.key)) {
            ids.insert(guest.number, people::add_person(db, &guest.name)?.1);
        }
    }
    Ok(ids)
}
