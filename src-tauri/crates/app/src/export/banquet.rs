//! A banquet's papers: those for before the night, and what its settlement shares with them.

use bobing_rules::Tier;
use icu_collator::{Collator, options::CollatorOptions};
use rusqlite::Connection;

use super::{
    page::Paper,
    spreadsheet::{Cell, Worksheet},
    tables::{Tables, booklet},
    words::Words,
};
use crate::{
    Error, Result,
    banquet::{SeatedGuest, StoredBanquet},
    phones::QrCode,
    play::rules_card,
};

pub(super) struct Papers<'a> {
    pub(super) db: &'a Connection,
    pub(super) banquet: StoredBanquet,
    pub(super) words: &'a Words,
    pub(super) tiers: Vec<Tier>,
}

pub(super) fn text(text: Option<&str>) -> Cell {
    Cell::Text(text.unwrap_or_default().to_owned())
}

/// In the order of pinyin, with Latin names after.
pub(super) fn sort_by_name<T>(rows: &mut [T], name: impl Fn(&T) -> &str) -> Result<()> {
    let chinese: icu_locale_core::Locale = "zh".parse().map_err(Error::unexpected)?;
    let collator = Collator::try_new(chinese.into(), CollatorOptions::default()).map_err(Error::unexpected)?;
    rows.sort_by_cached_key(|row| {
        let mut key = Vec::new();
        let Ok(()) = collator.write_sort_key_to(name(row), &mut key);
        key
    });
    Ok(())
}

impl<'a> Papers<'a> {
    pub(super) fn new(db: &'a Connection, id: &str, words: &'a Words) -> Result<Self> {
        let banquet = StoredBanquet::load(db, id)?;
        Ok(Self { db, tiers: rules_card(Some(banquet.terms.rules().name()))?.tiers, banquet, words })
    }

    pub(super) fn title(&self) -> String {
        self.banquet.title.clone().unwrap_or_else(|| self.words.get("paper-untitled"))
    }

    pub(super) fn table_name(&self, table: usize) -> String {
        self.words.table(&self.banquet.tables[table].name)
    }

    pub(super) fn tier_name(&self, key: &str) -> String {
        self.words.under(self.banquet.terms.rules().name(), "tier", key)
    }

    /// A page for each table that has people.
    fn page_per_table(
        &self,
        class: &'static str,
        notes: &[&str],
        codes: &[Option<QrCode>],
        rows: impl Fn(&[SeatedGuest]) -> Vec<Vec<Cell>>,
    ) -> Result<Paper> {
        let tables =
            self.banquet.guests_by_table(self.db)?.into_iter().enumerate().filter(|(_, guests)| !guests.is_empty());
        let pages = tables.map(|(table, guests)| {
            let page = Tables::new(
                self.title(),
                self.table_name(table),
                vec![Worksheet { name: String::new(), rows: rows(&guests) }],
            );
            Tables {
                class,
                code: codes.get(table).cloned().flatten().map(|code| (code, self.words.get("paper-captain"))),
                notes: notes.iter().map(|id| self.words.get(id)).collect(),
                ..page
            }
        });
        booklet(self.title(), pages)
    }

    pub(super) fn table_cards(&self, codes: &[Option<QrCode>]) -> Result<Paper> {
        self.page_per_table("paper-card", &[], codes, |guests| {
            let seats = (1_u32..)
                .zip(guests)
                .map(|(seat, guest)| vec![seat.into(), text(Some(&guest.name)), text(guest.group.as_deref())]);
            [self.words.headings(&["paper-seat", "paper-name", "paper-group"])].into_iter().chain(seats).collect()
        })
    }

    pub(super) fn score_sheets(&self) -> Result<Paper> {
        self.page_per_table("paper-score", &["paper-score-how", "paper-score-title"], &[], |guests| {
            let stock = |&tier: &Tier| {
                let meaning = self.words.meaning(self.banquet.terms.rules().name(), tier);
                format!("{} ×{}\n{meaning}", self.tier_name(tier.key()), self.banquet.terms.pool()[tier])
            };
            let mut head = self.words.headings(&["paper-name"]);
            head.extend(self.tiers.iter().map(stock).map(Cell::Heading));
            head.push(Cell::Heading(self.tier_name("zhuangyuan")));
            let blank =
                |guest: &SeatedGuest| [vec![text(Some(&guest.name))], vec![Cell::Empty; self.tiers.len() + 1]].concat();
            [head].into_iter().chain(guests.iter().map(blank)).collect()
        })
    }

    pub(super) fn seat_finder(&self) -> Result<Paper> {
        let mut guests = self.banquet.guests(self.db)?;
        sort_by_name(&mut guests, |guest| &guest.name)?;
        let mut rows = vec![self.words.headings(&["paper-name", "paper-group", "paper-table"])];
        rows.extend(guests.iter().map(|guest| {
            vec![text(Some(&guest.name)), text(guest.group.as_deref()), Cell::Text(self.table_name(guest.table))]
        }));
        let name = self.words.get("paper-seat-finder");
        Tables::new(name.clone(), self.title(), vec![Worksheet { name, rows }]).into_paper()
    }
}
