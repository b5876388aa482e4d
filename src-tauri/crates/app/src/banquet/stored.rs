//! A banquet's own row.

use bobing_rules::Terms;
use rusqlite::{Connection, Row};

use super::{budget::FinalPrize, tables::TableDetails};
use crate::{
    App, Error, Result,
    edge::clock,
    prizes::{Items, Money},
    store::{columns, sql},
};

pub(crate) struct StoredBanquet {
    pub(crate) key: i64,
    pub(crate) id: String,
    pub(crate) title: Option<String>,
    pub(crate) played_on: String,
    pub(crate) terms: Terms,
    pub(super) real_dice: bool,
    pub(crate) items: Option<Items>,
    pub(crate) tables: Vec<TableDetails>,
    pub(crate) organisation: Option<String>,
    pub(super) picture: Option<String>,
    pub(super) currency: Option<String>,
    pub(crate) budget: Option<Money>,
    pub(super) final_prizes: Vec<FinalPrize>,
    /// How the final was out of date when the host let it stand.
    pub(super) kept_final: Option<String>,
    pub(crate) in_bin: bool,
    pub(crate) started: bool,
    /// When the seating or the terms were last changed.
    pub(super) edited_at: i64,
}

fn terms_from_row(row: &Row) -> Result<Terms> {
    let (rules, ending) = (columns::parsed(row, "rules")?, columns::parsed(row, "ending")?);
    let terms = Terms::new(rules, ending, columns::pool(row, "pool")?).map_err(Error::damaged)?;
    Ok(terms.with_laps(row.get("laps")?).map_err(Error::damaged)?.with_customs(columns::parsed(row, "customs")?))
}

impl StoredBanquet {
    pub(crate) fn load(db: &Connection, id: &str) -> Result<Self> {
        sql!("banquet").first(db, [id], |row| Self::from_row(db, row))?.ok_or(Error::UnknownBanquet)
    }

    pub(super) fn from_row(db: &Connection, row: &Row) -> Result<Self> {
        let (key, terms) = (row.get("key")?, terms_from_row(row)?);
        Ok(Self {
            key,
            id: row.get("id")?,
            title: row.get("title")?,
            played_on: row.get("played_on")?,
            terms,
            real_dice: row.get("real_dice")?,
            items: Items::from_row(row)?.map(|items| items.on_terms(terms)),
            tables: TableDetails::load_all(db, key, columns::maybe_json(row, "tables")?.unwrap_or_default())?,
            organisation: row.get("organisation")?,
            picture: row.get("picture")?,
            currency: row.get("currency")?,
            budget: columns::maybe_parsed(row, "budget")?,
            final_prizes: columns::maybe_json(row, "final_prizes")?.unwrap_or_default(),
            kept_final: row.get("kept_final")?,
            started: row.get("started")?,
            edited_at: row.get("edited_at")?,
            in_bin: row.get::<_, Option<i64>>("binned_at")?.is_some(),
        })
    }

    /// Reads all that belongs to it, apart from its games.
    pub(crate) fn check_readable(&self, db: &Connection) -> Result<()> {
        self.guests(db)?;
        self.lucky_draws(db)?;
        self.collected(db).map(drop)
    }

    /// Whether a table was played from another seating, as a merge can bring about.
    pub(crate) fn has_mixed_seatings(&self, db: &Connection) -> Result<bool> {
        sql!("has_mixed_seatings").exists(db, [self.key])
    }

    /// The seating and the terms merge as one whole, and are fixed once play starts.
    pub(super) fn begin_seating_edit(&self, db: &Connection) -> Result<()> {
        if self.started {
            return Err(Error::BanquetStarted);
        }
        sql!("mark_edited").run(db, (clock::now_ms(), self.key))
    }

    pub(super) fn require_started(&self) -> Result<()> {
        if self.started { Ok(()) } else { Err(Error::BanquetNotStarted) }
    }
}

impl App {
    /// Through a connection of its own, as a thousand tables take long enough to hold up a throw.
    pub(super) fn read_banquet<T>(
        &self,
        id: &str,
        read: impl FnOnce(&Connection, &StoredBanquet) -> Result<T>,
    ) -> Result<T> {
        self.store.read_at_length(|db| read(db, &StoredBanquet::load(db, id)?))
    }

    pub(super) fn write_banquet<T>(
        &self,
        id: &str,
        write: impl FnOnce(&Connection, &mut StoredBanquet) -> Result<T>,
    ) -> Result<T> {
        self.store.write(|db| write(db, &mut StoredBanquet::load(db, id)?))
    }
}
