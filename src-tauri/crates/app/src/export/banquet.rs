//! A banquet's papers: before the night, and its settlement.

use bobing_rules::{Prizes, Reward, Tier};
use icu_collator::{Collator, options::CollatorOptions};
use rusqlite::Connection;

use super::{
    cards,
    page::Paper,
    spreadsheet::{Cell, Sheet},
    tables::{Tables, booklet},
    words::Words,
};
use crate::{
    Error, Result,
    banquet::{SeatedGuest, Stage, StoredBanquet, deciding},
    phones::QrCode,
    play::rules_card,
};

pub(super) struct Papers<'a> {
    db: &'a Connection,
    banquet: StoredBanquet,
    words: &'a Words,
    tiers: Vec<Tier>,
}

fn text(text: Option<&str>) -> Cell {
    Cell::Text(text.unwrap_or_default().to_owned())
}

/// In the order of pinyin, with Latin names after.
fn sort_by_name<T>(rows: &mut [T], name: impl Fn(&T) -> &str) -> Result<()> {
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
        Ok(Self { db, tiers: rules_card(Some(&banquet.rules))?.tiers, banquet, words })
    }

    fn title(&self) -> String {
        self.banquet.title.clone().unwrap_or_else(|| self.words.get("paper-untitled"))
    }

    fn table_name(&self, table: usize) -> String {
        self.words.table(&self.banquet.tables[table])
    }

    fn tier_name(&self, key: &str) -> String {
        self.words.under(&self.banquet.rules, "tier", key)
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
                vec![Sheet { name: String::new(), rows: rows(&guests) }],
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
            let tiers = self
                .tiers
                .iter()
                .map(|&tier| Cell::Heading(format!("{} ×{}", self.tier_name(tier.key()), self.banquet.pool[tier])));
            let head = [
                self.words.headings(&["paper-name"]),
                tiers.collect(),
                vec![Cell::Heading(self.tier_name("zhuangyuan"))],
            ]
            .concat();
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
        Tables::new(name.clone(), self.title(), vec![Sheet { name, rows }]).into_paper()
    }

    pub(super) fn settlement(&self) -> Result<Paper> {
        let (words, items) = (self.words, self.banquet.items.as_ref());
        let (games, guests) = (self.banquet.games(self.db, Stage::TABLES)?, self.banquet.guests_by_table(self.db)?);
        let tables: Vec<_> = games.iter().filter(|placed| placed.stage == Stage::TABLES).collect();
        let (mut by_table, mut by_person) = (Vec::new(), Vec::new());
        let (mut given, mut titles) = (Prizes::default(), 0);
        for placed in &tables {
            let (game, decider, name) = (&placed.game, &deciding(&games, placed).game, self.table_name(placed.table));
            let dice = decider.zhuangyuan.as_ref().and_then(|holder| holder.dice).map_or(Cell::Empty, Cell::Dice);
            let champion = decider.holder().map_or_else(|| words.get("title-vacant"), |holder| holder.name.clone());
            let won = game.start_pool.total() - game.pool.total();
            by_table.push(vec![
                Cell::Text(name.clone()),
                Cell::Text(champion),
                dice,
                won.into(),
                game.pool.total().into(),
                game.host_changes.into(),
            ]);
            titles += u32::from(decider.holder().is_some());

            let champion_seat = decider.holder().and_then(|holder| {
                game.players.iter().position(|own| own.person_id == holder.person_id && own.name == holder.name)
            });
            let champion_seat = game.zhuangyuan.as_ref().map(|holder| holder.seat.0).or(champion_seat);
            for (seat, player) in game.players.iter().enumerate() {
                let title = u32::from(champion_seat == Some(seat));
                let group = guests[placed.table].get(seat).and_then(|guest| guest.group.as_deref());
                let mut row =
                    vec![Cell::Text(words.player(game, seat)), text(group), Cell::Text(name.clone()), title.into()];
                row.extend(self.tiers.iter().map(|&tier| Cell::from(player.prizes[tier])));
                row.extend(
                    items.map(|items| Cell::Money(items.value(player.prizes, title))).into_iter().chain([Cell::Tick]),
                );
                by_person.push((player.name.as_str(), row));
                Tier::ALL.into_iter().for_each(|tier| given[tier] += player.prizes[tier]);
            }
        }
        sort_by_name(&mut by_person, |(name, _)| name)?;

        let counts = |reward| match reward {
            Reward::Zhuangyuan => (tables.len() as u32, titles),
            Reward::Prize(tier) => (self.banquet.pool[tier] * tables.len() as u32, given[tier]),
        };
        let mut person_head = words.headings(&["paper-name", "paper-group", "paper-table"]);
        person_head.extend(
            ["zhuangyuan"]
                .into_iter()
                .chain(self.tiers.iter().map(|tier| tier.key()))
                .map(|key| Cell::Heading(self.tier_name(key))),
        );
        person_head.extend(words.headings(if items.is_some() {
            &["paper-value", "paper-collected"]
        } else {
            &["paper-collected"]
        }));
        let table_head = words.headings(&[
            "paper-table",
            "tier-zhuangyuan",
            "paper-dice",
            "paper-given",
            "left-over",
            "paper-host-changes",
        ]);
        let sheets = vec![
            cards::by_item(&self.banquet.rules, items, counts, words)?,
            Sheet { name: words.get("paper-by-table"), rows: [table_head].into_iter().chain(by_table).collect() },
            Sheet {
                name: words.get("paper-by-person"),
                rows: [person_head].into_iter().chain(by_person.into_iter().map(|(_, row)| row)).collect(),
            },
        ];
        let king =
            self.banquet.summary(self.db)?.king.map(|king| words.with("paper-king", [("name", king.name.into())]));
        let facts = [words.date(&self.banquet.played_on)?, words.get(&format!("rules-{}", self.banquet.rules))]
            .into_iter()
            .chain(king)
            .collect();
        Tables { facts, class: "paper-dense", ..Tables::new(words.get("paper-settlement"), self.title(), sheets) }
            .into_paper()
    }
}
