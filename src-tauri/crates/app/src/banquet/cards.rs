//! Which printed table cards no longer say what is so.

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::StoredBanquet;
use crate::{
    Result, games,
    play::TermsDraft,
    store::{columns, sql},
};

#[derive(Debug, Default, Serialize, TS)]
pub(super) struct CardsToReprint {
    /// Whether any have been printed from this computer.
    printed: bool,
    /// The tables whose cards are out of date, or missing from those printed.
    reprint: Vec<usize>,
    /// The names on cards whose tables are empty or gone.
    discard: Vec<String>,
}

impl StoredBanquet {
    /// By table that has people, a digest of all that its card says.
    fn card_digests(&self, db: &Connection) -> Result<BTreeMap<usize, String>> {
        let codes: BTreeMap<usize, String> = sql!("card_codes")
            .all(db, [&self.id], |row| Ok((columns::index(row, "table_number")?, row.get("code")?)))?
            .into_iter()
            .collect();
        let mut digests = BTreeMap::new();
        for (table, guests) in self.guests_by_table(db)?.iter().enumerate().filter(|(_, guests)| !guests.is_empty()) {
            let people: Vec<_> =
                guests.iter().map(|guest| (&guest.name, &guest.group, self.is_captain(guest))).collect();
            let items = self.items_at(table).map(|items| items.all().iter().map(|own| &own.item).collect::<Vec<_>>());
            let rules = (TermsDraft::of(self.terms_at(table)?), items);
            digests.insert(
                table,
                games::id_for((&self.title, &self.tables[table].name, people, rules, codes.get(&table))),
            );
        }
        Ok(digests)
    }

    pub(super) fn cards_to_reprint(&self, db: &Connection) -> Result<CardsToReprint> {
        let read =
            |row: &rusqlite::Row| Ok((columns::index(row, "table_number")?, (row.get("name")?, row.get("digest")?)));
        let printed: BTreeMap<usize, (String, String)> =
            sql!("printed_cards").all(db, [self.key], read)?.into_iter().collect();
        if printed.is_empty() {
            return Ok(CardsToReprint::default());
        }
        let now = self.card_digests(db)?;
        let is_stale = |&(table, digest): &(&usize, &String)| printed.get(table).is_none_or(|(_, own)| own != digest);
        Ok(CardsToReprint {
            printed: true,
            reprint: now.iter().filter(is_stale).map(|(&table, _)| table).collect(),
            discard: printed
                .iter()
                .filter(|(table, _)| !now.contains_key(table))
                .map(|(_, (name, _))| name.clone())
                .collect(),
        })
    }

    /// Those of these `tables`, or else all. The cards to discard count as discarded.
    pub(super) fn mark_cards_printed(&self, db: &Connection, tables: Option<&[usize]>) -> Result<()> {
        let now = self.card_digests(db)?;
        sql!("forget_cards").run(db, (self.key, columns::json_for(Vec::from_iter(now.keys()))))?;
        for (&table, digest) in now.iter().filter(|(table, _)| tables.is_none_or(|tables| tables.contains(table))) {
            sql!("mark_card").run(db, (self.key, table as i64, &self.tables[table].name, digest))?;
        }
        Ok(())
    }
}
