//! What a banquet cost and gave out: a report to sign, and the lists behind it.

use super::{
    banquet::{Papers, text},
    banquet_lists::{List, Lists},
    cards,
    page::{self, Paper},
    spreadsheet::{Cell, Worksheet},
    tables::Tables,
};
use crate::{Result, banquet::Ledger, prizes::Money};

/// A warning names so many tables at most.
const TABLES_NAMED: usize = 12;

impl List {
    fn on_paper(&self) -> Worksheet {
        let mut sheet = self.sheet.clone();
        sheet.rows.push(self.total.clone());
        sheet
    }
}

impl Papers<'_> {
    pub(super) fn settlement(&self) -> Result<Paper> {
        let (lists, words) = (Lists { papers: self, ledger: Ledger::of(self.db, &self.banquet)? }, self.words);
        let (by_item, by_table, by_person) = (lists.by_item(), lists.by_table(), lists.by_person()?);
        let (by_group, money, draws) = (lists.by_group()?, lists.money(), self.lucky_draws()?);
        let facts = lists.facts()?;

        let sums = money.iter().cloned().chain([by_item.on_paper()]).chain(by_group.as_ref().map(List::on_paper));
        let report = Tables {
            facts: facts.clone(),
            signers: ["paper-prepared-by", "paper-checked-by", "paper-approved-by"].map(|id| words.get(id)).to_vec(),
            class: "paper-dense paper-report",
            ..Tables::new(words.get("paper-settlement"), self.title(), sums.collect())
        };
        let details = [by_table.on_paper()].into_iter().chain(draws.clone()).chain([by_person.on_paper()]);
        let details = Tables::new(words.get("paper-details"), self.title(), details.collect());
        let markup = page::render(&report)? + &page::render(&Tables { class: "paper-dense paper-lists", ..details })?;

        let mut summary = vec![vec![Cell::Heading(self.title())]];
        summary.extend(facts.into_iter().map(|fact| vec![Cell::Text(fact)]));
        summary.extend(
            money.into_iter().flat_map(|money| [vec![Vec::new(), vec![Cell::Text(money.name)]], money.rows].concat()),
        );
        let summary = Worksheet { name: words.get("paper-summary"), rows: summary };
        let sheets = [by_item, by_table, by_person].into_iter().chain(by_group).map(|list| list.sheet);
        Ok(Paper { title: self.title(), markup, sheets: sheets.chain(draws).chain([summary]).collect() })
    }

    /// All that is to be bought, with the tables' own lists and the final's prizes.
    pub(super) fn shopping_list(&self) -> Result<Paper> {
        let lists = Lists { papers: self, ledger: Ledger::of(self.db, &self.banquet)? };
        let lots = lists.ledger.lots_in_order().into_iter().filter(|lot| lot.bought > 0);
        let lines = lots.map(|lot| (lists.prize_name(lot), lot.item.clone(), lot.bought, lot.price));
        let sheet = cards::to_buy(lines, self.words);
        let tables = self.words.with("table-count", [("count", lists.ledger.tables_in_use.len().into())]);
        let facts = vec![format!("{tables} · {}", self.amounts_in())];
        Tables { facts, ..Tables::new(sheet.name.clone(), self.title(), vec![sheet]) }.into_paper()
    }

    fn amounts_in(&self) -> String {
        self.words.with("paper-amounts-in", [("currency", self.banquet.currency().into())])
    }

    /// The log, undone winners too.
    fn lucky_draws(&self) -> Result<Option<Worksheet>> {
        let headings = ["paper-name", "paper-group", "paper-table", "paper-item", "paper-price", "paper-drawn-among"];
        let mut rows = vec![self.words.headings(&headings)];
        for draw in self.banquet.lucky_log(self.db)?.into_iter().take(self.most_rows()) {
            let among = if draw.won_least { "paper-among-least" } else { "paper-among-all" };
            rows.push(vec![
                Cell::Text(draw.name),
                text(draw.group.as_deref()),
                text(draw.table.map(|table| self.table_name(table)).as_deref()),
                Cell::Text(draw.item),
                if draw.undone { Cell::Text(self.words.get("paper-draw-undone")) } else { Cell::Money(draw.price) },
                Cell::Text(self.words.with(among, [("count", draw.among.into())])),
            ]);
        }
        Ok((rows.len() > 1).then(|| Worksheet { name: self.words.get("prize-lucky"), rows }))
    }
}

impl Lists<'_> {
    /// The occasion and its podium, and whatever is not settled yet.
    fn facts(&self) -> Result<Vec<String>> {
        let (Papers { words, banquet, db, .. }, ledger) = (self.papers, &self.ledger);
        let absent = ledger.people.iter().filter(|own| own.guest.absent).count();
        let counts = [
            ("people", (ledger.people.len() - absent).into()),
            ("absent", absent.into()),
            ("tables", ledger.tables_in_use.len().into()),
        ];
        let mut facts = Vec::from_iter(banquet.organisation.as_deref().map(crate::text::isolate));
        facts.push(words.date(&banquet.played_on)?);
        facts.push(format!(
            "{} · {}",
            words.get(&format!("rules-{}", self.papers.rules())),
            words.with("paper-attendance", counts)
        ));
        let podium = ledger.podium.iter().map(|own| {
            let (name, place) = (("name", own.name.as_str().into()), words.get(&format!("prize-place-{}", own.place)));
            if own.place == 1 {
                words.with("paper-king", [name])
            } else {
                words.with("paper-placed", [("place", place.into()), name])
            }
        });
        facts.extend(podium.reduce(|earlier, next| format!("{earlier} · {next}")));
        // Where the desk was never used, prizes were handed out some other way.
        let collected = banquet.collected(db)?;
        if !collected.is_empty() {
            let (owed, surplus) = ledger.outstanding(&collected);
            facts.push(words.with("paper-outstanding", [("owed", owed.into()), ("surplus", surplus.into())]));
        }
        let open = ledger.sittings.tables().filter(|table| table.deciding().state.is_open());
        let open: Vec<usize> = open.map(|table| table.own.table).collect();
        if !open.is_empty() {
            let mut names: Vec<String> =
                open.iter().take(TABLES_NAMED).map(|&table| self.papers.table_name(table)).collect();
            names.extend((open.len() > TABLES_NAMED).then(|| "…".to_owned()));
            let names = names.join(&words.get("list-semicolon"));
            facts.push(words.with("paper-unsettled", [("count", open.len().into()), ("tables", names.into())]));
        }
        facts.extend(banquet.has_stale_final(db)?.then(|| words.get("paper-stale-final")));
        Ok(facts)
    }

    /// The budget against what was bought, and where that went.
    fn money(&self) -> Option<Worksheet> {
        let (Papers { words, banquet, .. }, ledger) = (self.papers, &self.ledger);
        let (cost, awaited) = (ledger.cost(|lot| lot.bought), ledger.cost(|lot| lot.awaited));
        let mut sums = Vec::from_iter(banquet.budget.map(|budget| ("paper-budget", budget)));
        sums.push(("paper-spent", cost));
        sums.extend(banquet.budget.map(|budget| match cost > budget {
            true => ("paper-over-budget", cost.less(budget)),
            false => ("paper-under-budget", budget.less(cost)),
        }));
        sums.extend([("paper-value-given", self.given().value), ("paper-value-left", ledger.cost(|lot| lot.left()))]);
        sums.extend((awaited > Money::default()).then_some(("paper-awaited", awaited)));
        let rows = sums.into_iter().map(|(name, sum)| (Cell::Heading(words.get(name)), Cell::Money(sum)));
        let (headings, sums) = rows.unzip();
        (self.is_priced() || banquet.budget.is_some())
            .then(|| Worksheet { name: self.papers.amounts_in(), rows: vec![headings, sums] })
    }
}
