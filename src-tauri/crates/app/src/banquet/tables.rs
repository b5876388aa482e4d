//! A banquet's tables. Each keeps its place in the list for good, as its printed code names that place.

use bobing_rules::Terms;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MAX_TABLES, StoredBanquet, edit::revised_items};
use crate::{
    Error, Result,
    edge::clock,
    play::TableCard,
    prizes::{Items, PrizeItem},
    store::{columns, sql},
    text,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct TableDetails {
    pub number: usize,
    pub name: String,
    /// Its own prize list, in place of the banquet's.
    pub items: Option<Items>,
    /// A guest's number. It means nothing while they sit elsewhere.
    pub captain: Option<u32>,
    /// Nobody is drawn to it or away from it.
    pub reserved: bool,
    /// What the seating called it, before any renaming.
    #[serde(skip)]
    seated_name: String,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub(super) struct TableEdit {
    /// Blank for the name that it first had.
    name: Option<String>,
    /// Empty for the banquet's prizes.
    items: Option<Vec<PrizeItem>>,
    captain: Option<u32>,
    no_captain: Option<bool>,
    reserved: Option<bool>,
}

impl TableDetails {
    fn plain(number: usize, name: String) -> Self {
        Self { number, seated_name: name.clone(), name, ..Self::default() }
    }

    pub(super) fn load_all(db: &Connection, banquet: i64, names: Vec<String>) -> Result<Vec<Self>> {
        let mut tables: Vec<Self> = (0..).zip(names).map(|(number, name)| Self::plain(number, name)).collect();
        sql!("table_details").all(db, [banquet], |row| {
            if let Some(table) = tables.get_mut(columns::index(row, "number")?) {
                table.name = row.get::<_, Option<String>>("name")?.unwrap_or_else(|| table.seated_name.clone());
                (table.items, table.captain, table.reserved) =
                    (Items::from_row(row)?, row.get("captain")?, row.get("reserved")?);
            }
            Ok(())
        })?;
        Ok(tables)
    }

    pub(super) fn is_plain(&self) -> bool {
        self.name == self.seated_name && self.items.is_none() && self.captain.is_none() && !self.reserved
    }

    pub(super) fn save(&self, db: &Connection, banquet: i64) -> Result<()> {
        let (name, items) = (Some(&self.name).filter(|&name| *name != self.seated_name), self.items.as_ref());
        let number = self.number as i64;
        let values = (banquet, number, clock::now_ms(), name, items.map(Items::to_json), self.captain, self.reserved);
        sql!("save_table_details").run(db, values)
    }
}

/// Takes back the codes and the cards of the tables that are gone from the seating, or have others in their place.
pub(crate) fn retire_codes(db: &Connection, banquet: i64, old_names: &str) -> Result<()> {
    sql!("changed_tables", "remove_codes").run(db, (banquet, old_names))?;
    sql!("changed_tables", "outdate_cards").run(db, (banquet, old_names))
}

impl StoredBanquet {
    pub(crate) fn table(&self, number: usize) -> Result<&TableDetails> {
        self.tables.get(number).ok_or_else(|| Error::bad_request("there is no such table"))
    }

    pub(crate) fn items_at(&self, table: usize) -> Option<&Items> {
        self.tables.get(table).and_then(|table| table.items.as_ref()).or(self.items.as_ref())
    }

    pub(crate) fn terms_at(&self, table: usize) -> Result<Terms> {
        self.table(table)?.items.as_ref().map_or(Ok(self.terms), |own| own.as_pool_of(self.terms))
    }

    /// The rules and prizes of one table, or else those that the tables share.
    pub(crate) fn rules_card(&self, table: Option<usize>) -> Result<TableCard> {
        match table {
            Some(table) => TableCard::of(self.terms_at(table)?, self.items_at(table)),
            None => TableCard::of(self.terms, self.items.as_ref()),
        }
    }

    pub(super) fn table_named(&self, name: &str) -> Option<usize> {
        let renamed = self.tables.iter().position(|table| table.name == name);
        renamed.or_else(|| self.tables.iter().position(|table| table.seated_name == name))
    }

    /// Without a name, it gets the number after the highest. Follow it with [`Self::save_table_list`].
    pub(super) fn add_table(&mut self, name: Option<String>) -> Result<usize> {
        let number = self.tables.len();
        if number == MAX_TABLES {
            return Err(Error::TableCount { found: number + 1, max: MAX_TABLES });
        }
        let free_number = || {
            let numbers = self.tables.iter().flat_map(|table| [&table.name, &table.seated_name]);
            numbers.filter_map(|name| name.parse::<u16>().ok()).max().map_or(1, |last| u32::from(last) + 1).to_string()
        };
        self.tables.push(TableDetails::plain(number, name.unwrap_or_else(free_number)));
        Ok(number)
    }

    pub(super) fn save_table_list(&self, db: &Connection) -> Result<()> {
        let old: String = sql!("table_list").one(db, [self.key], columns::value)?;
        let names: Vec<&String> = self.tables.iter().map(|table| &table.seated_name).collect();
        sql!("set_tables").run(db, (columns::json_for(names), self.key))?;
        retire_codes(db, self.key, &old)
    }

    /// Without a `number` it adds a table, before play starts. Answers with the table's number.
    pub(super) fn edit_table(&mut self, db: &Connection, number: Option<usize>, edit: TableEdit) -> Result<usize> {
        let name = edit.name.as_deref().map(text::name).transpose()?;
        let number = match number {
            Some(number) => number,
            None => {
                self.begin_seating_edit(db)?;
                let added = self.add_table(name.clone().flatten())?;
                self.save_table_list(db)?;
                added
            }
        };
        let mut table = self.table(number)?.clone();
        if let Some(name) = name {
            table.name = name.unwrap_or_else(|| table.seated_name.clone());
            if self.tables.iter().any(|other| other.number != number && other.name == table.name) {
                return Err(Error::TableNameTaken { name: table.name });
            }
        }
        if let Some(items) = edit.items {
            let pool = self.terms_at(number)?.pool();
            table.items =
                (!items.is_empty()).then(|| revised_items(self.items_at(number), pool, &items)).transpose()?;
            if self.started && table.items.as_ref().map_or(self.terms.pool(), Items::pool) != pool {
                return Err(Error::PoolIsFixed);
            }
        }
        edit.captain.map(|captain| self.guest(db, captain)).transpose()?;
        table.captain = edit.captain.or(table.captain).filter(|_| edit.no_captain != Some(true));
        table.reserved = edit.reserved.unwrap_or(table.reserved);
        table.save(db, self.key)?;
        Ok(number)
    }
}
