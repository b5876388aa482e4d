//! The lucky draw. Every winner stays in its log, also when undone.

use std::collections::HashSet;

use bobing_rules::lucky_draw;
use rusqlite::{Connection, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Ledger, SeatedGuest, StoredBanquet};
use crate::{
    Error, Result,
    edge::clock,
    prizes::Money,
    store::{columns, sql},
    text,
};

/// So many names at most are sent for the projector to run through.
const NAMES_SHOWN: usize = 60;

/// One winner.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LuckyDraw {
    pub(crate) number: u32,
    /// In Unix milliseconds. The winners of one draw share it.
    #[ts(type = "number")]
    pub(crate) drawn_at: i64,
    pub(super) guest: u32,
    pub(crate) name: String,
    pub(crate) group: Option<String>,
    /// `None` for someone who has left the list.
    pub(crate) table: Option<usize>,
    pub(crate) item: String,
    pub(crate) price: Money,
    /// How many could have won.
    pub(crate) among: u32,
    pub(crate) won_least: bool,
    pub(crate) undone: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub(super) struct LuckyTerms {
    /// How many winners; 1 if left out.
    count: Option<usize>,
    /// Only among the quarter who have won least.
    won_least: Option<bool>,
    /// Also leaves out winners who were undone, as when they did not come forward.
    is_redraw: Option<bool>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct LuckyPool {
    people: usize,
    /// Some of them, in the roster's order.
    names: Vec<String>,
    /// Among those who won least: how many are left out, as their tables' prizes are not known by name.
    uncounted: usize,
}

/// In a correction, what is left out stays as it is.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub(super) struct LuckyPrize {
    item: Option<String>,
    /// Of each.
    price: Option<String>,
}

impl StoredBanquet {
    /// Oldest first, with the names as they were drawn.
    pub(super) fn lucky_draws(&self, db: &Connection) -> Result<Vec<LuckyDraw>> {
        sql!("lucky_draws").all(db, [self.key], |row| {
            Ok(LuckyDraw {
                number: row.get("number")?,
                drawn_at: row.get("drawn_at")?,
                guest: row.get("guest")?,
                name: row.get("name")?,
                group: None,
                table: None,
                item: row.get("item")?,
                price: columns::parsed(row, "price")?,
                among: row.get("among")?,
                won_least: row.get("won_least")?,
                undone: row.get("undone")?,
            })
        })
    }

    /// With each winner as the guest list has them now.
    pub(crate) fn lucky_log(&self, db: &Connection) -> Result<Vec<LuckyDraw>> {
        let described = |draw: LuckyDraw| match self.guest(db, draw.guest) {
            Ok(guest) => Ok(LuckyDraw { name: guest.name, group: guest.group, table: Some(guest.table), ..draw }),
            Err(Error::UnknownGuest) => Ok(draw),
            Err(other) => Err(other),
        };
        self.lucky_draws(db)?.into_iter().map(described).collect()
    }

    /// Those present who hold no lucky prize yet, and how many were left out as uncounted.
    fn candidates(&self, db: &Connection, terms: LuckyTerms) -> Result<(Vec<SeatedGuest>, usize)> {
        let ledger = Ledger::of(db, self)?;
        let lucky: HashSet<u32> = ledger
            .draws
            .iter()
            .filter(|draw| !draw.undone || terms.is_redraw == Some(true))
            .map(|draw| draw.guest)
            .collect();
        let present = ledger.people.iter().filter(|own| own.guest.is_here() && !lucky.contains(&own.guest.number));
        if terms.won_least != Some(true) {
            return Ok((present.map(|own| own.guest.clone()).collect(), 0));
        }
        let is_unknown = |table: usize| {
            let own = ledger.sittings.tables().find(|games| games.own.table == table).map(|games| games.own);
            own.is_some_and(|own| own.only_champion || (own.rolls == 0 && own.state.is_open()))
        };
        let unknown: Vec<bool> = (0..self.tables.len()).map(is_unknown).collect();
        let (uncounted, counted): (Vec<_>, Vec<_>) = present.partition(|own| unknown[own.guest.table]);
        let winnings: Vec<_> =
            counted.iter().map(|own| (ledger.value_of(own), ledger.titles_of(own), own.count())).collect();
        let least = lucky_draw::won_least(&winnings, terms.count.unwrap_or(1));
        Ok((least.into_iter().map(|place| counted[place].guest.clone()).collect(), uncounted.len()))
    }

    pub(super) fn lucky_pool(&self, db: &Connection, terms: LuckyTerms) -> Result<LuckyPool> {
        let (people, uncounted) = self.candidates(db, terms)?;
        let names = people.iter().step_by(people.len().div_ceil(NAMES_SHOWN).max(1)).map(|guest| guest.name.clone());
        Ok(LuckyPool { names: names.collect(), people: people.len(), uncounted })
    }

    /// `seen` is how long the log was, so that a retry counts once.
    pub(super) fn draw_lucky(&self, db: &Connection, seen: u32, prize: LuckyPrize, terms: LuckyTerms) -> Result<()> {
        let log = self.lucky_draws(db)?;
        if seen as usize != log.len() {
            return Err(Error::StaleRevision { seen, current: log.len() as u32 });
        }
        let item = text::name(&prize.item.unwrap_or_default())?.unwrap_or_default();
        let price: Money = prize.price.unwrap_or_default().parse()?;
        let (wanted, (people, _)) = (terms.count.unwrap_or(1), self.candidates(db, terms)?);
        if !(1..=people.len()).contains(&wanted) {
            return Err(Error::TooFewCandidates { wanted, found: people.len() });
        }
        let (among, at) = (people.len() as u32, clock::now_ms().max(log.last().map_or(0, |last| last.drawn_at + 1)));
        for winner in lucky_draw::winners(people, wanted, &mut rand::rng()) {
            let values = named_params! {
                ":banquet": self.key,
                ":number": rand::random::<u32>(),
                ":at": at,
                ":guest": winner.number,
                ":name": winner.name,
                ":item": item,
                ":price": price.to_string(),
                ":among": among,
                ":won_least": terms.won_least == Some(true),
            };
            sql!("insert_lucky_draw").run(db, values)?;
        }
        Ok(())
    }

    pub(super) fn edit_lucky_draws(
        &self,
        db: &Connection,
        numbers: &[u32],
        prize: LuckyPrize,
        undone: Option<bool>,
    ) -> Result<()> {
        let item = prize.item.map(|item| text::name(&item).map(Option::unwrap_or_default)).transpose()?;
        let price = prize.price.map(|price| price.parse::<Money>().map(|price| price.to_string())).transpose()?;
        let edit_one =
            |number| sql!("edit_lucky_draw").run(db, (self.key, number, clock::now_ms(), &item, &price, undone));
        numbers.iter().try_for_each(edit_one)
    }
}
