//! A stored game brought back to life from its log, and the only code that appends to one.

use bobing_rules::{Game as Position, Log, RuleError, Step, Terms};
use rusqlite::{Connection, Row};

use super::{event::Event, result, totals::Totals};
use crate::{
    Error, Result,
    store::{columns, sql},
};

pub(crate) struct Table {
    pub(crate) key: i64,
    start: Position,
    pub(crate) log: Log,
    pub(crate) events: Vec<Event>,
    totals: Totals,
}

/// The position before the first event.
fn start(db: &Connection, key: i64) -> Result<Position> {
    let read = |row: &Row| {
        let (rules, ending) = (columns::parsed(row, "rules")?, columns::parsed(row, "ending")?);
        let (pool, laps) = (columns::pool(row, "start_pool")?, row.get("laps")?);
        let terms = Terms::new(rules, ending, pool).and_then(|terms| terms.with_laps(laps)).map_err(Error::damaged)?;
        let terms = terms.with_customs(columns::parsed(row, "start_customs")?);
        Position::new(row.get::<_, u16>("start_seats")?.into(), terms).map_err(Error::damaged)
    };
    sql!("start").first(db, [key], read)?.ok_or_else(|| Error::damaged("a game is missing"))
}

/// A typed result has taken the place of the log.
pub(super) fn refuse_if_typed(db: &Connection, key: i64) -> Result<()> {
    if sql!("is_typed").exists(db, [key])? { Err(Error::EnteredByHand) } else { Ok(()) }
}

impl Table {
    pub(crate) fn load(db: &Connection, key: i64) -> Result<Self> {
        let start = start(db, key)?;
        let mut table =
            Self { key, log: Log::new(start.clone()), start, events: Vec::new(), totals: Totals::default() };
        table.book(&Event::load_after(db, key, 0)?).map_err(Error::damaged)?;
        Ok(table)
    }

    /// Reads only what was stored since. `None` if the stored log does not go on from this one, as after a
    /// write that was rolled back, or a merge that put another game in its place.
    pub(super) fn caught_up(mut self, db: &Connection) -> Result<Option<Self>> {
        if start(db, self.key)? != self.start {
            return Ok(None);
        }
        let stored = Event::load_after(db, self.key, self.revision().saturating_sub(1))?;
        let Some(newer) = stored.strip_prefix(self.events.last().copied().as_slice()) else { return Ok(None) };
        self.book(newer).map_err(Error::damaged)?;
        Ok(Some(self))
    }

    pub(crate) fn revision(&self) -> u32 {
        self.events.len() as u32
    }

    /// Appends events that one undo takes back. Follow the last with [`Self::save_result`] in the same transaction.
    pub(crate) fn append(&mut self, db: &Connection, events: impl IntoIterator<Item = Event>) -> Result<()> {
        for (index, event) in events.into_iter().enumerate() {
            let event = Event { follows: event.follows || index > 0, ..event };
            self.book(&[event])?;
            event.insert(db, self.key, self.revision())?;
        }
        Ok(())
    }

    /// The latest step that has not been undone.
    pub(crate) fn last_standing(&self) -> Option<Step> {
        self.log.standing().next_back().map(|(index, ..)| self.events[index].step)
    }

    pub(crate) fn save_result(&self, db: &Connection) -> Result<()> {
        result::save(db, self.key, self.revision(), &self.log, &self.totals)
    }

    fn book(&mut self, events: &[Event]) -> std::result::Result<(), RuleError> {
        for &event in events {
            let prize_chance = self.log.game().prize_chance();
            if event.follows {
                self.log.follow_with(event.step)?
            } else {
                self.log.take(event.step)?
            }
            self.events.push(event);
            self.totals.add(event.step, self.log.game().terms().rules(), prize_chance);
        }
        if events.iter().any(|event| matches!(event.step, Step::Undo | Step::MendCrown { .. })) {
            self.totals = Totals::of(&self.log, &self.events);
        }
        Ok(())
    }
}
