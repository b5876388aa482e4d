//! The prize desk: what each guest has to collect. It shows no prices.

use std::collections::{BTreeMap, HashMap};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Ledger, Lot, Prize, SeatedGuest, StoredBanquet, guests::Search, wins::Winner};
use crate::{Error, Result, edge::clock, store::sql};

const DEFAULT_LIMIT: usize = 50;

/// By guest's number and then by the prize's key, how many they have taken.
pub(crate) type Collected = HashMap<u32, BTreeMap<String, u32>>;

#[derive(Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub(super) struct DeskQuery {
    /// Part of a name, a staff number or a group. It also finds those who won nothing.
    search: Option<String>,
    /// Only those who have something to collect, or to give back.
    unsettled: Option<bool>,
    table: Option<usize>,
    offset: Option<usize>,
    limit: Option<usize>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PrizeDesk {
    people: Vec<DeskGuest>,
    /// How many there are, before `offset` and `limit`.
    found: usize,
    /// Of the whole banquet, as is the rest.
    unsettled_people: usize,
    /// Each kind of thing, with how many have been won and collected.
    items: Vec<DeskPrize>,
}

#[derive(Debug, Serialize, TS)]
struct DeskGuest {
    guest: SeatedGuest,
    prizes: Vec<DeskPrize>,
    /// Why their list may be short: their table's result is still to come, or its sheet names only the champion.
    #[ts(type = r#""awaited" | "only-champion" | null"#)]
    caveat: Option<&'static str>,
}

#[derive(Debug, Serialize, TS)]
struct DeskPrize {
    /// What `collect` takes; empty in a total.
    key: String,
    prize: Prize,
    item: String,
    count: u32,
    /// More than `count` if a result was corrected afterwards.
    collected: u32,
}

#[derive(Default)]
struct Line {
    lot: usize,
    key: String,
    won: u32,
    taken: u32,
}

impl Ledger {
    /// A guest's prizes, with any that they took and no longer win.
    fn desk_lines(&self, winner: &Winner, collected: &Collected) -> Vec<Line> {
        let mut taken = collected.get(&winner.guest.number).cloned().unwrap_or_default();
        let mut lines = Vec::new();
        for win in &winner.wins {
            let key = win.source.to_string();
            lines.push(Line { lot: win.lot, won: win.count, taken: taken.remove(&key).unwrap_or(0), key });
        }
        for (key, taken) in taken {
            let source = self.sources.iter().find(|(source, _)| source.to_string() == key);
            lines.extend(source.map(|&(_, lot)| Line { lot, key, won: 0, taken }));
        }
        lines
    }

    /// Whether they have won something, and taken exactly that.
    pub(crate) fn has_collected(&self, winner: &Winner, collected: &Collected) -> bool {
        collected.contains_key(&winner.guest.number)
            && self.desk_lines(winner, collected).iter().all(|line| line.won == line.taken)
    }

    /// How many prizes are still to be collected, and how many to be given back.
    pub(crate) fn outstanding(&self, collected: &Collected) -> (u32, u32) {
        let lines = self.people.iter().flat_map(|winner| self.desk_lines(winner, collected));
        lines.fold((0, 0), |(owed, surplus), line| {
            (owed + line.won.saturating_sub(line.taken), surplus + line.taken.saturating_sub(line.won))
        })
    }

    fn desk_prize(&self, Line { lot, key, won, taken }: Line) -> DeskPrize {
        DeskPrize { key, prize: self.lots[lot].prize, item: self.lots[lot].item.clone(), count: won, collected: taken }
    }

    fn caveat(&self, table: usize) -> Option<&'static str> {
        let games = self.sittings.tables().find(|games| games.own.table == table)?;
        games.deciding().state.is_open().then_some("awaited").or(games.own.only_champion.then_some("only-champion"))
    }
}

impl StoredBanquet {
    pub(crate) fn collected(&self, db: &Connection) -> Result<Collected> {
        let mut collected = Collected::new();
        sql!("collections").all(db, [self.key], |row| {
            Ok(collected.entry(row.get(0)?).or_default().insert(row.get(1)?, row.get(2)?))
        })?;
        Ok(collected)
    }

    pub(super) fn prize_desk(&self, db: &Connection, query: &DeskQuery) -> Result<PrizeDesk> {
        let (ledger, collected) = (Ledger::of(db, self)?, self.collected(db)?);
        let search = Search::new(query.search.as_deref());
        // The desk sees no prices, so alike things from several lists are one heap.
        let heap_of =
            |lot: &Lot| ledger.lots.iter().position(|first| (first.prize, &first.item) == (lot.prize, &lot.item));
        let heaps: Vec<usize> = ledger.lots.iter().filter_map(heap_of).collect();
        let mut totals: Vec<Line> = (0..ledger.lots.len()).map(|lot| Line { lot, ..Line::default() }).collect();
        let (mut found, mut unsettled_people) = (Vec::new(), 0);
        for winner in &ledger.people {
            let lines = ledger.desk_lines(winner, &collected);
            for line in &lines {
                totals[heaps[line.lot]].won += line.won;
                totals[heaps[line.lot]].taken += line.taken.min(line.won);
            }
            let is_unsettled = lines.iter().any(|line| line.won != line.taken);
            unsettled_people += usize::from(is_unsettled);
            let is_wanted = query.unsettled.is_none_or(|unsettled| unsettled == is_unsettled)
                && query.table.is_none_or(|table| table == winner.guest.table)
                && !(lines.is_empty() && search.is_blank());
            found.extend(is_wanted.then(|| search.rank(&winner.guest)).flatten().map(|rank| (rank, winner, lines)));
        }
        found.sort_by_key(|(rank, winner, _)| (*rank, winner.guest.table));
        Ok(PrizeDesk {
            found: found.len(),
            people: (found.into_iter().skip(query.offset.unwrap_or(0)).take(query.limit.unwrap_or(DEFAULT_LIMIT)))
                .map(|(_, winner, lines)| DeskGuest {
                    guest: winner.guest.clone(),
                    prizes: lines.into_iter().map(|line| ledger.desk_prize(line)).collect(),
                    caveat: ledger.caveat(winner.guest.table),
                })
                .collect(),
            unsettled_people,
            items: totals.into_iter().filter(|total| total.won > 0).map(|total| ledger.desk_prize(total)).collect(),
        })
    }

    /// Notes how many of each prize a guest has taken in all, so that doing it twice counts once.
    pub(super) fn collect(&self, db: &Connection, guest: u32, counts: &BTreeMap<String, u32>) -> Result<()> {
        let (ledger, collected) = (Ledger::of(db, self)?, self.collected(db)?);
        let winner = ledger.people.iter().find(|own| own.guest.number == guest).ok_or(Error::UnknownGuest)?;
        let lines = ledger.desk_lines(winner, &collected);
        for (key, &count) in counts {
            let (won, taken) = lines.iter().find(|line| line.key == *key).map_or((0, 0), |line| (line.won, line.taken));
            if count > won.max(taken) {
                return Err(Error::NotWon { name: winner.guest.name.clone() });
            }
            if count != taken {
                sql!("collect").run(db, (self.key, guest, key, clock::now_ms(), count))?;
            }
        }
        Ok(())
    }
}
