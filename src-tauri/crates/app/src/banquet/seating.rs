//! Drawing the tables.

use bobing_rules::{
    MIN_PLAYERS, RuleError,
    seating::{Groups, Hall},
};
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::{MAX_TABLES, SeatedGuest, StoredBanquet};
use crate::{App, Error, Result};

/// How to seat people. `size` is the most at one table.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Seating {
    /// At the tables that the roster names.
    Roster,
    Lot {
        size: usize,
    },
    KeepingGroups {
        size: usize,
    },
    MixingGroups {
        size: usize,
    },
}

impl StoredBanquet {
    pub(crate) fn is_captain(&self, guest: &SeatedGuest) -> bool {
        self.tables.get(guest.table).is_some_and(|table| table.captain == Some(guest.number))
    }

    fn stays(&self, guest: &SeatedGuest) -> bool {
        guest.pinned || self.is_captain(guest) || self.tables.get(guest.table).is_some_and(|table| table.reserved)
    }

    /// Moves all who are expected and not pinned. Tables are added as needed, and spare ones at the end are removed.
    pub(super) fn draw(&mut self, guests: &mut [SeatedGuest], how: Seating) -> Result<()> {
        let (size, groups) = match how {
            Seating::Roster => return Ok(()),
            Seating::Lot { size } => (size, Groups::Ignore),
            Seating::KeepingGroups { size } => (size, Groups::KeepTogether),
            Seating::MixingGroups { size } => (size, Groups::Mix),
        };
        let most = self.terms.customs().max_players();
        let (staying, mut moving): (Vec<_>, Vec<_>) =
            guests.iter_mut().filter(|guest| !guest.absent).partition(|guest| self.stays(guest));
        let mut pinned = vec![0; self.tables.len()];
        staying.iter().for_each(|guest| pinned[guest.table] += 1);
        let reserved = self.tables.iter().filter(|table| table.reserved).map(|table| table.number).collect();
        let hall = Hall::new(size, most, pinned, reserved)?;
        match (staying.len() + moving.len(), moving.len().div_ceil(size)) {
            (found @ ..MIN_PLAYERS, _) => {
                return Err(RuleError::PlayerCount { found, min: MIN_PLAYERS, max: most }.into());
            }
            (_, found) if found > MAX_TABLES => return Err(Error::TableCount { found, max: MAX_TABLES }),
            _ => {}
        }

        let own_groups: Vec<Option<&String>> = moving.iter().map(|guest| guest.group.as_ref()).collect();
        let drawn = hall.draw(&own_groups, groups, &mut rand::rng());
        moving.iter_mut().zip(drawn).for_each(|(guest, table)| guest.table = table);
        let last = moving.iter().chain(&staying).map(|guest| guest.table).max().unwrap_or_default();
        while self.tables.len() <= last {
            self.add_table(None)?;
        }
        while self.tables.pop_if(|table| table.number > last && table.is_plain()).is_some() {}
        guests.iter_mut().for_each(|guest| guest.table = guest.table.min(self.tables.len() - 1));
        Ok(())
    }

    pub(super) fn save_seating(&self, db: &Connection, guests: &[SeatedGuest]) -> Result<()> {
        self.save_table_list(db)?;
        guests.iter().try_for_each(|guest| self.save_guest(db, guest, false))
    }
}

impl App {
    pub fn reseat(&self, id: &str, how: Seating) -> Result<()> {
        self.write_banquet(id, |db, banquet| {
            banquet.begin_seating_edit(db)?;
            let mut guests = banquet.guests(db)?;
            banquet.draw(&mut guests, how)?;
            banquet.save_seating(db, &guests)
        })
    }
}
