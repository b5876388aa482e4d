//! A banquet's papers for before the night, and what its settlement shares with them.

use std::collections::HashMap;

use askama::Template;
use bobing_rules::Tier;
use rusqlite::Connection;

use super::{
    cards,
    page::{self, Paper},
    spreadsheet::{Cell, Worksheet},
    surnames::sort_by_name,
    tables::Tables,
    words::Words,
};
use crate::{
    Result,
    banquet::{SeatedGuest, StoredBanquet},
    phones::QrCode,
};

/// The preview of a banquet with more people than this has only the beginning of each part.
const PREVIEWED_WHOLE: usize = 400;
const PREVIEWED_ROWS: usize = 60;
pub(super) const PREVIEWED_PAGES: usize = 6;
/// A score sheet has lines for latecomers, as far as the page has room.
const SPARE_LINES: usize = 2;
const ROOMY_LINES: usize = 13;

pub(super) struct Papers<'a> {
    pub(super) db: &'a Connection,
    pub(super) banquet: StoredBanquet,
    pub(super) words: &'a Words,
    /// Only the beginning is wanted.
    pub(super) is_abridged: bool,
}

#[derive(Template)]
#[template(path = "table_card.html")]
struct CardPage<'a> {
    words: &'a Words,
    title: String,
    table: String,
    code: Option<&'a QrCode>,
    guests: Vec<CardGuest<'a>>,
    /// What each throw wins.
    sheet: Worksheet,
    points: Vec<String>,
}

struct CardGuest<'a> {
    name: &'a str,
    group: &'a str,
    is_captain: bool,
}

pub(super) fn text(text: Option<&str>) -> Cell {
    Cell::Text(text.unwrap_or_default().to_owned())
}

impl<'a> Papers<'a> {
    pub(super) fn new(db: &'a Connection, id: &str, words: &'a Words, is_preview: bool) -> Result<Self> {
        let banquet = StoredBanquet::load(db, id)?;
        let is_abridged = is_preview && banquet.summary(db)?.guests as usize > PREVIEWED_WHOLE;
        Ok(Self { db, banquet, words, is_abridged })
    }

    pub(super) fn title(&self) -> String {
        self.banquet.title.clone().unwrap_or_else(|| self.words.get("paper-untitled"))
    }

    pub(super) fn table_name(&self, table: usize) -> String {
        self.words.table(&self.banquet.tables[table].name)
    }

    pub(super) fn rules(&self) -> &'static str {
        self.banquet.terms.rules().name()
    }

    pub(super) fn tier_name(&self, key: &str) -> String {
        self.words.under(self.rules(), "tier", key)
    }

    /// How many rows of a list to write.
    pub(super) fn most_rows(&self) -> usize {
        if self.is_abridged { PREVIEWED_ROWS } else { usize::MAX }
    }

    /// A page for each of the `wanted` tables, or of all, that has people.
    fn page_per_table(
        &self,
        wanted: Option<&[usize]>,
        page: impl Fn(usize, &[SeatedGuest]) -> Result<String>,
    ) -> Result<Paper> {
        let tables = self.banquet.guests_by_table(self.db)?.into_iter().enumerate();
        let tables =
            tables.filter(|(table, guests)| !guests.is_empty() && wanted.is_none_or(|own| own.contains(table)));
        let most = if self.is_abridged { PREVIEWED_PAGES } else { usize::MAX };
        let markup = tables.take(most).map(|(table, guests)| page(table, &guests)).collect::<Result<_>>()?;
        Ok(Paper { title: self.title(), markup, sheets: Vec::new() })
    }

    pub(super) fn table_cards(&self, wanted: Option<&[usize]>, codes: &[Option<QrCode>]) -> Result<Paper> {
        self.page_per_table(wanted, |table, guests| {
            let (card, words) = (self.banquet.rules_card(Some(table))?, self.words);
            let customs = card.customs.iter().map(|custom| {
                let [name, effect] = ["", ".text"].map(|part| words.get(&format!("custom-{}{part}", custom.name)));
                words.with("paper-custom", [("name", name.into()), ("effect", effect.into())])
            });
            let guests = guests.iter().map(|guest| CardGuest {
                name: &guest.name,
                group: guest.group.as_deref().unwrap_or_default(),
                is_captain: self.banquet.is_captain(guest),
            });
            page::render(&CardPage {
                words,
                title: self.title(),
                table: self.table_name(table),
                code: codes.get(table).and_then(Option::as_ref),
                guests: guests.collect(),
                sheet: cards::throws(&card, words),
                points: cards::points(&card, words).into_iter().chain(customs).collect(),
            })
        })
    }

    pub(super) fn score_sheets(&self) -> Result<Paper> {
        self.page_per_table(None, |table, guests| {
            let (terms, words) = (self.banquet.terms_at(table)?, self.words);
            let stock = |tier: Tier| {
                format!("{} ×{}\n{}", self.tier_name(tier.key()), terms.pool()[tier], words.meaning(self.rules(), tier))
            };
            let mut head = words.headings(&["paper-name"]);
            head.extend(terms.rules().tiers().into_iter().map(stock).map(Cell::Heading));
            head.push(Cell::Heading(self.tier_name("zhuangyuan")));
            let names = guests.iter().map(|guest| text(Some(&guest.name))).chain(vec![Cell::Empty; SPARE_LINES]);
            let lines: Vec<Vec<Cell>> =
                names.map(|name| [vec![name], vec![Cell::Empty; head.len() - 1]].concat()).collect();
            let class = if lines.len() > ROOMY_LINES { "paper-score paper-full" } else { "paper-score" };
            let sheet = Worksheet { name: String::new(), rows: [vec![head], lines].concat() };
            let notes = ["paper-score-how", "paper-score-title"].map(|id| words.get(id)).to_vec();
            page::render(&Tables { class, notes, ..Tables::new(self.title(), self.table_name(table), vec![sheet]) })
        })
    }

    pub(super) fn seat_finder(&self) -> Result<Paper> {
        let mut guests = self.banquet.guests(self.db)?;
        guests.retain(|guest| !guest.absent);
        sort_by_name(&mut guests, |guest| &guest.name)?;
        let mut bearers: HashMap<&str, u32> = HashMap::new();
        guests.iter().for_each(|guest| *bearers.entry(&guest.name).or_default() += 1);
        let name = |guest: &SeatedGuest| match guest.staff_number.as_deref().filter(|_| bearers[&*guest.name] > 1) {
            Some(number) => {
                self.words.with("paper-namesake", [("name", (&*guest.name).into()), ("number", number.into())])
            }
            None => guest.name.clone(),
        };
        let mut rows = vec![self.words.headings(&["paper-name", "paper-group", "paper-table"])];
        rows.extend(guests.iter().take(self.most_rows()).map(|guest| {
            vec![Cell::Text(name(guest)), text(guest.group.as_deref()), Cell::Text(self.table_name(guest.table))]
        }));
        let name = self.words.get("paper-seat-finder");
        Tables::new(name.clone(), self.title(), vec![Worksheet { name, rows }]).into_paper()
    }
}
