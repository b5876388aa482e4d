//! The lists of a banquet's settlement. Each shares out the same prizes in its own way, so their totals agree.

use super::{
    banquet::Papers,
    spreadsheet::{Cell, Worksheet},
};
use crate::{
    banquet::{Ledger, Lot, Prize, Source, TableState, Win},
    prizes::Money,
};

/// So many prizes, and what they are worth.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub(super) count: u32,
    pub(super) value: Money,
}

/// A list, and the row of its sums, which a workbook leaves out so that its columns can be added up.
pub(super) struct List {
    pub(super) sheet: Worksheet,
    pub(super) total: Vec<Cell>,
}

pub(super) struct Lists<'a> {
    pub(super) papers: &'a Papers<'a>,
    pub(super) ledger: Ledger,
}

impl Lists<'_> {
    pub(super) fn is_priced(&self) -> bool {
        self.papers.banquet.items.is_some()
            || self.ledger.lots.iter().any(|lot| lot.price > Money::default() || !lot.item.is_empty())
    }

    pub(super) fn prize_name(&self, lot: &Lot) -> String {
        let name = match lot.prize {
            Prize::Throw { tier } => self.papers.tier_name(tier.key()),
            Prize::Place { place } => self.papers.words.get(&format!("prize-place-{place}")),
            Prize::Lucky => self.papers.words.get("prize-lucky"),
        };
        [name]
            .into_iter()
            .chain(lot.own_table.map(|table| self.papers.table_name(table)))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub(super) fn add(&self, share: &mut Share, win: &Win) {
        let value = self.ledger.lots[win.lot].price.times(win.count);
        *share = Share { count: share.count + win.count, value: [share.value, value].into_iter().sum() };
    }

    pub(super) fn share<'a>(&self, wins: impl IntoIterator<Item = &'a Win>) -> Share {
        let mut share = Share::default();
        wins.into_iter().for_each(|win| self.add(&mut share, win));
        share
    }

    pub(super) fn all_wins(&self) -> impl Iterator<Item = &Win> {
        self.ledger.people.iter().flat_map(|own| &own.wins).chain(&self.ledger.unnamed)
    }

    pub(super) fn given(&self) -> Share {
        self.share(self.all_wins())
    }

    pub(super) fn value_cell(&self, value: Money) -> Option<Cell> {
        self.is_priced().then_some(Cell::Money(value))
    }

    pub(super) fn headings(&self, ids: &[&str], value_last: bool) -> Vec<Cell> {
        let value = (value_last && self.is_priced()).then_some("paper-value");
        self.papers.words.headings(&[ids, value.as_slice()].concat())
    }

    /// `total` follows the word for it, and is filled up to the width of the headings.
    pub(super) fn list(&self, name: &str, mut rows: Vec<Vec<Cell>>, total: Vec<Cell>) -> List {
        let mut total = [vec![Cell::Total(self.papers.words.get("total"))], total].concat();
        total.resize(rows[0].len(), Cell::Empty);
        rows.truncate(self.papers.most_rows().saturating_add(1));
        List { sheet: Worksheet { name: self.papers.words.get(name), rows }, total }
    }

    pub(super) fn by_item(&self) -> List {
        let (lots, is_priced) = (self.ledger.lots_in_order(), self.is_priced());
        let awaited: u32 = lots.iter().map(|lot| lot.awaited).sum();
        let mut headings = self.headings(&["paper-tier", "paper-bought", "paper-given", "left-over"], false);
        let priced = ["paper-item", "paper-price", "paper-cost", "paper-value-given"];
        headings.extend(self.headings(if is_priced { &priced } else { &[] }, false));
        headings.extend(self.headings((awaited > 0).then_some("paper-awaited").as_slice(), false));
        let mut rows = vec![headings];
        for lot in &lots {
            let mut row =
                vec![Cell::Text(self.prize_name(lot)), lot.bought.into(), lot.given.into(), lot.left().into()];
            if is_priced {
                row.push(Cell::Text(lot.item.clone()));
                row.extend([1, lot.bought, lot.given].map(|count| Cell::Money(lot.price.times(count))));
            }
            row.extend((awaited > 0).then_some(lot.awaited.into()));
            rows.push(row);
        }
        let (bought, left) = lots.iter().fold((0, 0), |(bought, left), lot| (bought + lot.bought, left + lot.left()));
        let given = self.given();
        let mut total = vec![bought.into(), given.count.into(), left.into()];
        if is_priced {
            total.extend([
                Cell::Empty,
                Cell::Empty,
                Cell::Money(self.ledger.cost(|lot| lot.bought)),
                Cell::Money(given.value),
            ]);
        }
        total.push(awaited.into());
        self.list("paper-by-item", rows, total)
    }

    pub(super) fn by_table(&self) -> List {
        let Papers { words, banquet, .. } = self.papers;
        let (mut at_tables, mut in_final, mut by_luck) =
            (vec![Share::default(); banquet.tables.len()], Share::default(), Share::default());
        for win in self.all_wins() {
            match win.source {
                Source::Table(table, _) => self.add(&mut at_tables[table], win),
                Source::Place(_) => self.add(&mut in_final, win),
                Source::Lucky(_) => self.add(&mut by_luck, win),
            }
        }
        let mut headings =
            vec![Cell::Heading(words.get("paper-table")), Cell::Heading(self.papers.tier_name("zhuangyuan"))];
        let rest = ["paper-dice", "paper-given", "left-over", "paper-host-changes", "paper-all-prizes"];
        headings.extend(self.headings(&rest, true));
        let in_all = |share: Share| [share.count.into()].into_iter().chain(self.value_cell(share.value));

        let mut rows = vec![headings];
        for table in self.ledger.sittings.tables().take(self.papers.most_rows()) {
            let (game, deciding) = (table.own, table.deciding());
            let champion = match (deciding.state, &deciding.champion) {
                (TableState::Waiting | TableState::AwaitsPaper, _) if !game.state.is_open() => {
                    words.get("paper-awaits-contest")
                }
                (TableState::Waiting | TableState::AwaitsPaper, _) => words.get("paper-awaits-sheet"),
                (TableState::Playing, _) => words.get("paper-still-playing"),
                (TableState::Empty, _) => words.get("paper-nobody-played"),
                (_, champion) => champion.as_ref().map_or_else(|| words.get("title-vacant"), |own| own.name.clone()),
            };
            let left = if game.only_champion { 0 } else { game.pool.total() };
            let mut row = vec![
                Cell::Text(self.papers.table_name(game.table)),
                Cell::Text(champion),
                deciding.champion.as_ref().and_then(|holder| holder.dice).map_or(Cell::Empty, Cell::Dice),
                (game.start_pool.total() - left).into(),
                if game.state.is_open() { Cell::Empty } else { left.into() },
                game.corrections.into(),
            ];
            row.extend(in_all(at_tables[game.table]));
            rows.push(row);
        }
        for (name, share) in
            [("banquet-final", in_final), ("prize-lucky", by_luck)].into_iter().filter(|(_, own)| own.count > 0)
        {
            rows.push(
                [Cell::Text(words.get(name))].into_iter().chain(vec![Cell::Empty; 5]).chain(in_all(share)).collect(),
            );
        }
        self.list("paper-by-table", rows, vec![Cell::Empty; 5].into_iter().chain(in_all(self.given())).collect())
    }
}
