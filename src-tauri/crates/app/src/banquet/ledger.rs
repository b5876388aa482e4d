//! Every prize of the night: what was bought, and who won it. The settlement, the prize desk and the lucky draw all
//! read this, so they cannot disagree.

use std::collections::HashMap;

use bobing_rules::{Prizes, Reward};
use rusqlite::Connection;

use super::{
    SeatedGuest, Stage, StoredBanquet,
    guests::ALL_TABLES,
    lucky::LuckyDraw,
    podium::Medallist,
    seats::TableSeat,
    sittings::{Sittings, TableGames},
    wins::{Lot, Prize, Source, Win, Winner},
};
use crate::{Result, games, prizes::Money};

pub(crate) struct Ledger {
    pub(crate) sittings: Sittings,
    pub(crate) podium: Vec<Medallist>,
    pub(super) draws: Vec<LuckyDraw>,
    /// Those that prizes are bought for.
    pub(crate) tables_in_use: Vec<usize>,
    /// One whose draws were all undone has none bought.
    pub(crate) lots: Vec<Lot>,
    /// Every guest, and anyone else who won something.
    pub(crate) people: Vec<Winner>,
    /// What tables handed out among themselves, by sheets that give only the champion.
    pub(crate) unnamed: Vec<Win>,
    /// Every source, with its lot.
    pub(super) sources: Vec<(Source, usize)>,
    by_number: HashMap<u32, usize>,
}

impl Ledger {
    pub(crate) fn of(db: &Connection, banquet: &StoredBanquet) -> Result<Self> {
        let seats = banquet.seats_at(db, ALL_TABLES)?;
        let guests = banquet.guests_in(db, ALL_TABLES, &seats)?;
        let mut sizes = vec![0; banquet.tables.len()];
        guests.iter().filter(|guest| !guest.absent).for_each(|guest| sizes[guest.table] += 1);
        let sittings = banquet.sittings_of(db, &sizes)?;
        let mut ledger = Self {
            sittings: Sittings(Vec::new()),
            podium: sittings.podium(db)?,
            draws: banquet.lucky_draws(db)?,
            tables_in_use: Vec::new(),
            lots: Vec::new(),
            by_number: guests.iter().enumerate().map(|(place, guest)| (guest.number, place)).collect(),
            people: guests.into_iter().map(|guest| Winner { guest, wins: Vec::new() }).collect(),
            unnamed: Vec::new(),
            sources: Vec::new(),
        };

        let mut seats_by_table: Vec<Vec<&TableSeat>> = vec![Vec::new(); banquet.tables.len()];
        seats.iter().for_each(|seat| seats_by_table[seat.table].push(seat));
        for table in sittings.tables() {
            ledger.book_table(banquet, table, &seats_by_table[table.own.table]);
        }
        for table in (0..sizes.len()).filter(|&table| !banquet.started && sizes[table] > 0) {
            for (_, stock) in ledger.stock_table(banquet, table, banquet.terms_at(table)?.pool()) {
                ledger.lots[stock.lot].awaited += stock.count;
            }
        }
        let heats = sittings.0.iter().filter(|game| game.stage >= Stage::FINAL);
        let is_to_come = sittings.tables().map(TableGames::deciding).chain(heats).any(|game| game.state.is_open());
        ledger.book_final(banquet, &seats, is_to_come);
        ledger.book_lucky_draws();
        Ok(Self { sittings, ..ledger })
    }

    pub(crate) fn value_of(&self, winner: &Winner) -> Money {
        winner.wins.iter().map(|win| self.lots[win.lot].price.times(win.count)).sum()
    }

    /// Of so many of each lot.
    pub(crate) fn cost(&self, count: impl Fn(&Lot) -> u32) -> Money {
        self.lots.iter().map(|lot| lot.price.times(count(lot))).sum()
    }

    /// As they were first bought, but with a table's own list after the same prizes of the others.
    pub(crate) fn lots_in_order(&self) -> Vec<&Lot> {
        let mut lots: Vec<&Lot> = self.lots.iter().filter(|lot| lot.bought > 0 || lot.prize != Prize::Lucky).collect();
        lots.sort_by_cached_key(|lot| (self.lots.iter().position(|first| first.prize == lot.prize), lot.own_table));
        lots
    }

    /// Titles and places in the final.
    pub(super) fn titles_of(&self, winner: &Winner) -> usize {
        let is_title = |win: &&Win| matches!(win.source, Source::Table(_, Reward::Zhuangyuan) | Source::Place(_));
        winner.wins.iter().filter(is_title).count()
    }

    fn buy(&mut self, source: Source, wanted: Lot) -> Win {
        let count = wanted.bought;
        let lot = self.lots.iter().position(|lot| lot.is_like(&wanted)).unwrap_or_else(|| {
            self.lots.push(Lot { bought: 0, ..wanted });
            self.lots.len() - 1
        });
        self.lots[lot].bought += count;
        self.sources.push((source, lot));
        Win { source, lot, count }
    }

    /// Answers with all that was bought for the table, the title first.
    fn stock_table(&mut self, banquet: &StoredBanquet, table: usize, pool: Prizes) -> Vec<(Reward, Win)> {
        self.tables_in_use.push(table);
        let (items, own_table) = (banquet.items_at(table), banquet.tables[table].items.as_ref().map(|_| table));
        let tiers = banquet.terms.rules().tiers().into_iter().map(|tier| (Reward::Prize(tier), pool[tier]));
        let stock = [(Reward::Zhuangyuan, 1)].into_iter().chain(tiers).map(|(tier, count)| {
            let what = items.map_or(("", Money::default()), |items| (&items.of(tier).item, items.price(tier)));
            (
                tier,
                self.buy(Source::Table(table, tier), Lot { own_table, ..Lot::new(Prize::Throw { tier }, what, count) }),
            )
        });
        stock.collect()
    }

    fn book_table(&mut self, banquet: &StoredBanquet, games: TableGames, seats: &[&TableSeat]) {
        let (own, deciding) = (games.own, games.deciding());
        for (reward, stock) in self.stock_table(banquet, own.table, own.start_pool) {
            let Reward::Prize(tier) = reward else {
                match &deciding.champion {
                    _ if deciding.state.is_open() => self.lots[stock.lot].awaited += 1,
                    Some(champion) => {
                        let is_champion = |seat: &&&TableSeat| match deciding.key == own.key {
                            true => seat.seat == champion.seat,
                            false => champion.is(seat.name.as_deref().unwrap_or_default(), seat.person_id.as_ref()),
                        };
                        self.give(
                            seats.iter().find(is_champion).map(|seat| seat.guest),
                            &champion.name,
                            own.table,
                            stock,
                        );
                    }
                    None => {}
                }
                continue;
            };
            for seat in seats.iter().filter(|seat| seat.prizes[tier] > 0) {
                let name = seat.name.as_deref().unwrap_or_default();
                self.give(Some(seat.guest), name, own.table, Win { count: seat.prizes[tier], ..stock });
            }
            if own.state.is_open() {
                self.lots[stock.lot].awaited += own.pool[tier];
            } else if own.only_champion && own.pool[tier] > 0 {
                self.lots[stock.lot].given += own.pool[tier];
                self.unnamed.push(Win { count: own.pool[tier], ..stock });
            }
        }
    }

    fn book_final(&mut self, banquet: &StoredBanquet, seats: &[TableSeat], is_to_come: bool) {
        for (place, what) in
            (1..).zip(&banquet.final_prizes).filter_map(|(place, prize)| Some((place, prize.bought()?)))
        {
            let win = self.buy(Source::Place(place), Lot::new(Prize::Place { place }, what, 1));
            if let Some(Medallist { name, person_id, .. }) = self.podium.get(place - 1).cloned() {
                let seat = seats.iter().find(|seat| person_id.is_some() && seat.person_id == person_id);
                self.give(seat.map(|seat| seat.guest), &name, seat.map_or(0, |seat| seat.table), win);
            } else if is_to_come && self.podium.is_empty() {
                self.lots[win.lot].awaited += 1;
            }
        }
    }

    fn book_lucky_draws(&mut self) {
        for draw in self.draws.clone() {
            let win = self.buy(
                Source::Lucky(draw.number),
                Lot::new(Prize::Lucky, (&draw.item, draw.price), (!draw.undone).into()),
            );
            if !draw.undone {
                self.give(Some(draw.guest), &draw.name, 0, win);
            }
        }
    }

    /// Whoever is not on the guest list, such as someone whom the host added to a contest, is listed as having left.
    fn give(&mut self, guest: Option<u32>, name: &str, table: usize, win: Win) {
        let number = guest.unwrap_or_else(|| stand_in_number(name));
        let place = *self.by_number.entry(number).or_insert_with(|| {
            let guest = SeatedGuest { number, name: name.to_owned(), table, has_left: true, ..SeatedGuest::default() };
            self.people.push(Winner { guest, wins: Vec::new() });
            self.people.len() - 1
        });
        self.lots[win.lot].given += win.count;
        self.people[place].wins.push(win);
    }
}

/// Above every guest's, and the same on every computer.
fn stand_in_number(name: &str) -> u32 {
    u32::from_str_radix(&games::id_for(name)[..8], 16).unwrap_or_default() | 1 << 31
}
