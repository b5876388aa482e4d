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
    banquet::{SeatedGuest, Stage, deciding},
    play::Game,
};

/// One table's night.
struct Settled<'a> {
    name: String,
    game: &'a Game,
    /// The game that decided its title: its own, or a contest.
    decider: &'a Game,
    guests: &'a [SeatedGuest],
}

impl Settled<'_> {
    /// In the table's own game. A contest seats only those who were still there.
    fn champions_seat(&self) -> Option<usize> {
        if let Some(holder) = &self.game.zhuangyuan {
            return Some(holder.seat.0);
        }
        let holder = self.decider.holder()?;
        self.game.players.iter().position(|own| own.person_id == holder.person_id && own.name == holder.name)
    }
}

impl Papers<'_> {
    pub(super) fn settlement(&self) -> Result<Paper> {
        let games = self.banquet.games(self.db, Stage::TABLES)?;
        let guests = self.banquet.guests_by_table(self.db)?;
        let tables: Vec<Settled> = games
            .iter()
            .filter(|placed| placed.stage == Stage::TABLES)
            .map(|placed| Settled {
                name: self.table_name(placed.table),
                game: &placed.game,
                decider: &deciding(&games, placed).game,
                guests: &guests[placed.table],
            })
            .collect();
        let sheets = vec![self.by_item(&tables)?, self.by_table(&tables), self.by_person(&tables)?];

        let words = self.words;
        let mut facts = vec![words.date(&self.banquet.played_on)?, words.get(&format!("rules-{}", self.banquet.rules))];
        if let Some(king) = self.banquet.summary(self.db)?.king {
            facts.push(words.with("paper-king", [("name", king.name.into())]));
        }
        let page = Tables::new(words.get("paper-settlement"), self.title(), sheets);
        Tables { facts, class: "paper-dense", ..page }.into_paper()
    }

    fn by_item(&self, tables: &[Settled]) -> Result<Worksheet> {
        let count = tables.len() as u32;
        let bought_and_given = |reward| match reward {
            Reward::Zhuangyuan => (count, tables.iter().filter_map(|table| table.decider.holder()).count() as u32),
            Reward::Prize(tier) => {
                let players = tables.iter().flat_map(|table| &table.game.players);
                (self.banquet.pool[tier] * count, players.map(|player| player.prizes[tier]).sum())
            }
        };
        cards::by_item(&self.banquet.rules, self.banquet.items.as_ref(), bought_and_given, self.words)
    }

    fn by_table(&self, tables: &[Settled]) -> Worksheet {
        let mut headings = self.words.headings(&["paper-table"]);
        headings.push(Cell::Heading(self.tier_name("zhuangyuan")));
        headings.extend(self.words.headings(&["paper-dice", "paper-given", "left-over", "paper-host-changes"]));
        let mut rows = vec![headings];
        for Settled { name, game, decider, .. } in tables {
            let champion = decider.holder().map_or_else(|| self.words.get("title-vacant"), |own| own.name.clone());
            rows.push(vec![
                Cell::Text(name.clone()),
                Cell::Text(champion),
                decider.zhuangyuan.as_ref().and_then(|holder| holder.dice).map_or(Cell::Empty, Cell::Dice),
                (game.start_pool.total() - game.pool.total()).into(),
                game.pool.total().into(),
                game.corrections.into(),
            ]);
        }
        Worksheet { name: self.words.get("paper-by-table"), rows }
    }

    fn by_person(&self, tables: &[Settled]) -> Result<Worksheet> {
        let mut headings = self.words.headings(&["paper-name", "paper-group", "paper-table"]);
        headings.push(Cell::Heading(self.tier_name("zhuangyuan")));
        headings.extend(self.tiers.iter().map(|tier| Cell::Heading(self.tier_name(tier.key()))));
        if self.banquet.items.is_some() {
            headings.push(Cell::Heading(self.words.get("paper-value")));
        }
        headings.push(Cell::Heading(self.words.get("paper-collected")));

        let mut seats: Vec<(&Settled, usize)> = Vec::new();
        for table in tables {
            seats.extend((0..table.game.players.len()).map(|seat| (table, seat)));
        }
        sort_by_name(&mut seats, |(table, seat)| &table.game.players[*seat].name)?;
        let mut rows = vec![headings];
        rows.extend(seats.into_iter().map(|(table, seat)| self.persons_row(table, seat)));
        Ok(Worksheet { name: self.words.get("paper-by-person"), rows })
    }

    fn persons_row(&self, table: &Settled, seat: usize) -> Vec<Cell> {
        let prizes = table.game.players[seat].prizes;
        let titles = u32::from(table.champions_seat() == Some(seat));
        let mut row = vec![
            Cell::Text(self.words.player(table.game, seat)),
            text(table.guests.get(seat).and_then(|guest| guest.group.as_deref())),
            Cell::Text(table.name.clone()),
            titles.into(),
        ];
        row.extend(self.tiers.iter().map(|&tier| Cell::from(prizes[tier])));
        row.extend(self.banquet.items.as_ref().map(|items| Cell::Money(items.value(prizes, titles))));
        row.push(Cell::Tick);
        row
    }
}
