//! What a banquet gave out: by item, by table and by person.

use bobing_rules::Reward;

use super::{
    banquet::{Papers, sort_by_name, text},
    cards,
    page::Paper,
    spreadsheet::{Cell, Worksheet},
    tables::Tables,
};
use crate::{
    Result,
    banquet::{Ledger, Prize},
};

impl Papers<'_> {
    pub(super) fn settlement(&self) -> Result<Paper> {
        let ledger = Ledger::of(self.db, &self.banquet)?;
        let sheets = vec![self.by_item(&ledger)?, self.by_table(&ledger), self.by_person(&ledger)?];

        let (words, rules) = (self.words, self.banquet.terms.rules().name());
        let mut facts = vec![words.date(&self.banquet.played_on)?, words.get(&format!("rules-{rules}"))];
        facts.extend(ledger.podium.first().map(|king| words.with("paper-king", [("name", king.name.clone().into())])));
        let page = Tables::new(words.get("paper-settlement"), self.title(), sheets);
        Tables { facts, class: "paper-dense", ..page }.into_paper()
    }

    fn by_item(&self, ledger: &Ledger) -> Result<Worksheet> {
        let bought_and_given = |tier| {
            let lots = ledger.lots.iter().filter(|lot| lot.prize == Prize::Throw { tier });
            lots.fold((0, 0), |(bought, given), lot| (bought + lot.bought, given + lot.given))
        };
        cards::by_item(self.banquet.terms.rules().name(), self.banquet.items.as_ref(), bought_and_given, self.words)
    }

    fn by_table(&self, ledger: &Ledger) -> Worksheet {
        let mut headings = self.words.headings(&["paper-table"]);
        headings.push(Cell::Heading(self.tier_name("zhuangyuan")));
        headings.extend(self.words.headings(&["paper-dice", "paper-given", "left-over", "paper-host-changes"]));
        let mut rows = vec![headings];
        for table in ledger.sittings.tables() {
            let (game, champion) = (table.own, table.deciding().champion.as_ref());
            rows.push(vec![
                Cell::Text(self.table_name(game.table)),
                Cell::Text(champion.map_or_else(|| self.words.get("title-vacant"), |own| own.name.clone())),
                champion.and_then(|holder| holder.dice).map_or(Cell::Empty, Cell::Dice),
                (game.start_pool.total() - game.pool.total()).into(),
                game.pool.total().into(),
                game.corrections.into(),
            ]);
        }
        Worksheet { name: self.words.get("paper-by-table"), rows }
    }

    fn by_person(&self, ledger: &Ledger) -> Result<Worksheet> {
        let rewards = [Reward::Zhuangyuan].into_iter().chain(self.tiers.iter().map(|&tier| Reward::Prize(tier)));
        let mut headings = self.words.headings(&["paper-name", "paper-group", "paper-table"]);
        headings.extend(rewards.clone().map(|reward| Cell::Heading(self.tier_name(reward.key()))));
        if self.banquet.items.is_some() {
            headings.push(Cell::Heading(self.words.get("paper-value")));
        }
        headings.push(Cell::Heading(self.words.get("paper-collected")));

        let mut people: Vec<_> = ledger.people.iter().collect();
        sort_by_name(&mut people, |own| &own.guest.name)?;
        let mut rows = vec![headings];
        for own in people {
            let guest = &own.guest;
            let won = |tier| own.wins.iter().filter(move |win| ledger.lots[win.lot].prize == Prize::Throw { tier });
            let mut row =
                vec![text(Some(&guest.name)), text(guest.group.as_deref()), Cell::Text(self.table_name(guest.table))];
            row.extend(rewards.clone().map(|tier| Cell::from(won(tier).map(|win| win.count).sum::<u32>())));
            row.extend(self.banquet.items.as_ref().map(|_| Cell::Money(ledger.value_of(own))));
            row.push(Cell::Tick);
            rows.push(row);
        }
        Ok(Worksheet { name: self.words.get("paper-by-person"), rows })
    }
}
