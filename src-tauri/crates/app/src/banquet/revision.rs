//! A revised roster against the guest list: who came, who went, and whose details changed.

use std::collections::{HashMap, VecDeque};

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{SeatedGuest, StoredBanquet, guests::optional_name};
use crate::{
    App, Error, Result,
    roster::{Guest, MAX_PEOPLE},
    store::columns::name_key,
};

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct RosterRevision {
    came: Vec<SeatedGuest>,
    /// Before play they leave the list. In play they become no-shows, and keep what they have won.
    went: Vec<SeatedGuest>,
    changed: Vec<ChangedGuest>,
    unchanged: usize,
    /// With any that the roster adds.
    table_names: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
struct ChangedGuest {
    before: SeatedGuest,
    after: SeatedGuest,
}

/// For each of `new`, the place in `old` of the same person. Two staff numbers that differ are two people.
fn match_up(old: &[SeatedGuest], new: &[SeatedGuest]) -> Vec<Option<usize>> {
    type Key = fn(&SeatedGuest) -> Option<(String, Option<String>)>;
    let keys: [Key; 4] = [
        |guest| Some((name_key(&guest.name), Some(name_key(guest.staff_number.as_ref()?)))),
        |guest| Some((name_key(guest.staff_number.as_ref()?), None)),
        |guest| Some((name_key(&guest.name), guest.group.as_deref().map(name_key))),
        |guest| Some((name_key(&guest.name), None)),
    ];
    let (mut matches, mut is_taken) = (vec![None; new.len()], vec![false; old.len()]);
    for key in keys {
        let mut free: HashMap<_, VecDeque<usize>> = HashMap::new();
        for place in (0..old.len()).filter(|&place| !is_taken[place]) {
            key(&old[place]).into_iter().for_each(|key| free.entry(key).or_default().push_back(place));
        }
        for (guest, matched) in new.iter().zip(&mut matches).filter(|(_, matched)| matched.is_none()) {
            let Some(candidates) = key(guest).and_then(|key| free.get_mut(&key)) else { continue };
            let may_be = |&place: &usize| {
                let numbers = old[place].staff_number.as_deref().zip(guest.staff_number.as_deref());
                numbers.is_none_or(|(own, other)| name_key(own) == name_key(other))
            };
            *matched = candidates.iter().position(may_be).and_then(|first| candidates.remove(first));
            matched.iter().for_each(|&place| is_taken[place] = true);
        }
    }
    matches
}

impl StoredBanquet {
    /// Adds the tables that only the roster knows to `self`, but stores nothing.
    fn compare_with(&mut self, db: &Connection, people: &[Guest]) -> Result<RosterRevision> {
        if people.len() > MAX_PEOPLE {
            return Err(Error::TooManyPeople { max: MAX_PEOPLE });
        }
        let listed: Vec<SeatedGuest> =
            people.iter().map(|person| SeatedGuest::from_roster(0, person)).collect::<Result<_>>()?;
        let (old, (mut sizes, _)) = (self.guests(db)?, self.head_count(db)?);
        let matches = match_up(&old, &listed);
        let mut revision = RosterRevision::default();
        let mut is_kept = vec![false; old.len()];
        matches.iter().flatten().for_each(|&place| is_kept[place] = true);
        let unlisted = old.iter().zip(is_kept).filter_map(|(guest, is_kept)| (!is_kept).then_some(guest));
        for guest in unlisted.filter(|guest| !(self.started && guest.absent)) {
            sizes[guest.table] -= u32::from(!guest.absent);
            revision.went.push(guest.clone());
        }

        let mut numbers = self.next_guest_number(db)?..;
        for ((person, guest), matched) in people.iter().zip(listed).zip(matches) {
            let table = optional_name(person.table.as_deref())?.map(|name| self.listed_table(name)).transpose()?;
            sizes.resize(self.tables.len(), 0);
            let Some(before) = matched.map(|place| &old[place]) else {
                let table = table.unwrap_or_else(|| self.emptiest_table(&sizes));
                sizes[table] += 1;
                revision.came.push(SeatedGuest { number: numbers.next().unwrap_or_default(), table, ..guest });
                continue;
            };
            // A column that the new roster lacks takes nothing away.
            let after = SeatedGuest {
                name: guest.name,
                group: guest.group.or_else(|| before.group.clone()),
                staff_number: guest.staff_number.or_else(|| before.staff_number.clone()),
                table: table.unwrap_or(before.table),
                ..before.clone()
            };
            match after == *before {
                true => revision.unchanged += 1,
                false => revision.changed.push(ChangedGuest { before: before.clone(), after }),
            }
        }
        revision.table_names = self.tables.iter().map(|table| table.name.clone()).collect();
        Ok(revision)
    }

    fn listed_table(&mut self, name: String) -> Result<usize> {
        match self.table_named(&name) {
            Some(table) => Ok(table),
            None if self.started => Err(Error::NoSuchTable { name }),
            None => self.add_table(Some(name)),
        }
    }

    fn take_revision(&self, db: &Connection, revision: &RosterRevision) -> Result<()> {
        if !self.started {
            self.save_table_list(db)?;
        }
        for guest in &revision.went {
            match self.started {
                true => self.change_guest(db, Some(guest), SeatedGuest { absent: true, ..guest.clone() })?,
                false => self.remove_guest(db, guest)?,
            }
        }
        revision.changed.iter().try_for_each(|own| self.change_guest(db, Some(&own.before), own.after.clone()))?;
        revision.came.iter().try_for_each(|guest| self.change_guest(db, None, guest.clone()))
    }
}

impl App {
    pub(super) fn revise_roster(&self, id: &str, people: &[Guest], apply: bool) -> Result<RosterRevision> {
        if !apply {
            return self.store.read_at_length(|db| StoredBanquet::load(db, id)?.compare_with(db, people));
        }
        self.write_banquet(id, |db, banquet| {
            let revision = banquet.compare_with(db, people)?;
            banquet.take_revision(db, &revision)?;
            Ok(revision)
        })
    }
}
