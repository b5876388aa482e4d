//! The settlement's lists by person and by group.

use std::collections::BTreeMap;

use bobing_rules::Reward;

use super::{
    banquet::{Papers, text},
    banquet_lists::{List, Lists, Share},
    spreadsheet::Cell,
    surnames::sort_by_name,
};
use crate::{
    Result,
    banquet::{Source, Win},
};

impl Lists<'_> {
    pub(super) fn by_person(&self) -> Result<List> {
        let Papers { words, banquet, db, .. } = self.papers;
        let tiers = banquet.terms.rules().tiers().into_iter().map(Reward::Prize);
        let rewards: Vec<Reward> = [Reward::Zhuangyuan].into_iter().chain(tiers).collect();
        let mut people: Vec<_> =
            self.ledger.people.iter().filter(|own| !own.guest.absent || !own.wins.is_empty()).collect();
        sort_by_name(&mut people, |own| &own.guest.name)?;
        let is_extra = |win: &&Win| !matches!(win.source, Source::Table(..));
        let has_extras = self.all_wins().any(|win| is_extra(&win));
        let has_numbers = people.iter().any(|own| own.guest.staff_number.is_some());
        let figures = |wins: &[&Win], collected: Cell| {
            let of = |reward: Reward| {
                wins.iter().copied().filter(move |win| matches!(win.source, Source::Table(_, own) if own == reward))
            };
            let mut cells: Vec<Cell> = rewards.iter().map(|&reward| self.share(of(reward)).count.into()).collect();
            cells.extend(self.value_cell(self.share(wins.iter().copied()).value));
            cells.push(collected);
            cells.extend(has_extras.then(|| self.share(wins.iter().copied().filter(is_extra)).count.into()));
            cells
        };

        let mut headings = words.headings(&["paper-name", "paper-group", "paper-table"]);
        headings.extend(rewards.iter().map(|reward| Cell::Heading(self.papers.tier_name(reward.key()))));
        headings.extend(self.headings(&[], true));
        let last = [
            Some("paper-collected"),
            has_extras.then_some("paper-extras"),
            has_numbers.then_some("paper-staff-number"),
        ];
        headings.extend(words.headings(&last.into_iter().flatten().collect::<Vec<_>>()));
        let (mut rows, collected) = (vec![headings], banquet.collected(db)?);
        for own in people.into_iter().take(self.papers.most_rows()) {
            let tick = match self.ledger.has_collected(own, &collected) {
                true => Cell::Text(words.get("paper-has-collected")),
                false if own.wins.is_empty() => Cell::Empty,
                false => Cell::Tick,
            };
            let guest = &own.guest;
            let mut row = vec![
                text(Some(&guest.name)),
                text(guest.group.as_deref()),
                Cell::Text(self.papers.table_name(guest.table)),
            ];
            row.extend(figures(&Vec::from_iter(&own.wins), tick));
            row.extend(has_numbers.then(|| text(guest.staff_number.as_deref())));
            rows.push(row);
        }
        for wins in self.ledger.unnamed.chunk_by(|a, b| a.source.table() == b.source.table()) {
            let table = wins[0].source.table().map(|table| self.papers.table_name(table));
            let mut row = vec![Cell::Text(words.get("paper-not-by-name")), Cell::Empty, text(table.as_deref())];
            row.extend(figures(&Vec::from_iter(wins), Cell::Empty));
            row.extend(has_numbers.then_some(Cell::Empty));
            rows.push(row);
        }
        let total = [vec![Cell::Empty; 2], figures(&Vec::from_iter(self.all_wins()), Cell::Empty)].concat();
        Ok(self.list("paper-by-person", rows, total))
    }

    /// `None` where the roster has no groups.
    pub(super) fn by_group(&self) -> Result<Option<List>> {
        let mut groups: BTreeMap<Option<&str>, (u32, Share)> = BTreeMap::new();
        for own in &self.ledger.people {
            let (people, share) = groups.entry(own.guest.group.as_deref()).or_default();
            *people += u32::from(!own.guest.absent);
            own.wins.iter().for_each(|win| self.add(share, win));
        }
        let ungrouped = groups.remove(&None);
        let mut named: Vec<_> =
            groups.into_iter().map(|(name, sums)| (name.unwrap_or_default().to_owned(), sums)).collect();
        if named.is_empty() {
            return Ok(None);
        }
        sort_by_name(&mut named, |(name, _)| name)?;
        let (words, unnamed) = (self.papers.words, self.share(&self.ledger.unnamed));
        named.extend(ungrouped.map(|sums| (words.get("paper-no-group"), sums)));
        named.extend((unnamed.count > 0).then(|| (words.get("paper-not-by-name"), (0, unnamed))));
        let figures = |people: u32, share: Share| {
            [people.into(), share.count.into()].into_iter().chain(self.value_cell(share.value))
        };
        let total = figures(named.iter().map(|(_, (people, _))| people).sum(), self.given()).collect();
        let mut rows = vec![self.headings(&["paper-group", "paper-people", "paper-all-prizes"], true)];
        rows.extend(
            named
                .into_iter()
                .map(|(name, (people, share))| [Cell::Text(name)].into_iter().chain(figures(people, share)).collect()),
        );
        Ok(Some(self.list("paper-by-group", rows, total)))
    }
}
