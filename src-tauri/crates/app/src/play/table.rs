//! A stored game brought back to life from its log, and the only code that appends to one.

use bobing_rules::{Action, Award, Dice, Log, Outcome, Prizes, Rank, Seat, Terms, Throw};
use rusqlite::{Connection, named_params};

use super::event::Event;
use crate::{Error, Result, store::columns};

pub(crate) struct Table {
    pub(crate) key: i64,
    pub(crate) log: Log,
    pub(crate) events: Vec<Event>,
}

/// What a seat's dice did, beyond the prizes it holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fortune {
    thrown_prizes: u32,
    fair_prizes: f64,
    best: Option<(Rank, Dice)>,
}

pub(crate) fn game_key(db: &Connection, id: &str) -> Result<i64> {
    columns::first(db, "SELECT key FROM games WHERE id = ?", [id], columns::value)?
        .ok_or_else(|| Error::UnknownGame { id: id.to_owned() })
}

impl Fortune {
    /// For a seat of which only the best throw is known.
    pub(crate) fn with_best(best: Option<(Rank, Dice)>) -> Self {
        Self { best, ..Self::default() }
    }
}

impl Table {
    pub(crate) fn load(db: &Connection, key: i64) -> Result<Self> {
        let start = columns::first(db, "SELECT * FROM games WHERE key = ?", [key], |row| {
            if row.get("by_hand")? {
                return Err(Error::EnteredByHand);
            }
            let (rules, ending) = (columns::parsed(row, "rules")?, columns::parsed(row, "ending")?);
            let terms = Terms::new(rules, ending, columns::pool(row, "start_pool")?);
            let laps = row.get("laps")?;
            let terms = terms.and_then(|terms| terms.with_laps(laps)).map_err(Error::damaged)?;
            bobing_rules::Game::new(row.get::<_, u16>("start_seats")?.into(), terms).map_err(Error::damaged)
        })?;
        let mut log = Log::new(start.ok_or_else(|| Error::damaged("a game is missing"))?);
        let events = Event::load_all(db, key)?;
        for event in &events {
            log.push(event.action).map_err(Error::damaged)?;
        }
        Ok(Self { key, log, events })
    }

    pub(crate) fn revision(&self) -> u32 {
        self.events.len() as u32
    }

    /// Judges and appends a throw; `drawn` says that the dice are virtual.
    pub(crate) fn throw(&mut self, db: &Connection, throw: Throw, drawn: bool) -> Result<()> {
        let outcome = self.log.game().judge(throw)?;
        self.append(db, Event::now(Action::Throw(outcome), drawn))
    }

    /// Appends an event. Follow the last with [`Self::save_result`] in the same transaction.
    pub(crate) fn append(&mut self, db: &Connection, event: Event) -> Result<()> {
        self.log.push(event.action)?;
        self.events.push(event);
        event.insert(db, self.key, self.revision())
    }

    /// Rewrites the result rows, so that history is a plain query.
    pub(crate) fn save_result(&self, db: &Connection) -> Result<()> {
        let game = self.log.game();
        let crown = game.crown();
        let throws = self.events.iter().filter(|event| matches!(event.action, Action::Throw(_))).count() as u32;
        let values = named_params! {
                   ":key": self.key,
                   ":revision": self.revision(),
                   ":status": game.status().key(),
                   ":pool": columns::pool_text(game.pool()),
                   ":rolls": game.rolls(),
                   ":round": game.round(),
                   ":turn": game.turn().map(columns::seat_number),
                   ":undoable": self.log.standing().next().is_some(),
                   ":undone_throws": throws - game.rolls(),
                   ":host_changes": self.log.standing().filter(|&(index, ..)| matches!(self.events[index].action, Action::Correct(_) | Action::Stop)).count() as u32,
        ":phase": columns::word_for(game.phase()),
                   ":crown_seat": crown.map(|crown| columns::seat_number(crown.seat)),
                   ":crown_dice": crown.map(|crown| crown.dice.to_string()),
                   ":crown_level": crown.map(|crown| crown.level.0),
               };
        columns::run(db, include_str!("sql/save_game_result.sql"), values)?;
        for (seat, (&won, fortune)) in game.won().iter().zip(self.fortunes()).enumerate() {
            save_seat_result(db, self.key, Seat(seat), won, fortune)?;
            let sql = "UPDATE seats SET presence = ?3 WHERE game = ?1 AND seat = ?2 AND presence != ?3";
            columns::run(db, sql, (self.key, seat as i64, columns::word_for(game.presence()[seat])))?;
        }
        // A join may have been undone.
        columns::run(db, "DELETE FROM seats WHERE game = ? AND seat >= ?", (self.key, game.won().len() as i64))
            .map(drop)
    }

    fn fortunes(&self) -> Vec<Fortune> {
        let rules = self.log.game().terms().rules();
        let mut fortunes = vec![Fortune::default(); self.log.game().won().len()];
        for (index, before, _) in self.log.standing() {
            let Action::Throw(Outcome { seat, throw, award, .. }) = self.events[index].action else { continue };
            let fortune = &mut fortunes[seat.0];
            fortune.thrown_prizes += u32::from(matches!(award, Award::Prize(_)));
            if throw != Throw::Void {
                fortune.fair_prizes += before.prize_chance();
            }
            if let Some(thrown) = throw.dice().map(|dice| (rules.rank(dice), dice))
                && fortune.best.is_none_or(|best| thrown.0 > best.0)
            {
                fortune.best = Some(thrown);
            }
        }
        fortunes
    }
}

pub(crate) fn save_seat_result(db: &Connection, game: i64, seat: Seat, won: Prizes, fortune: Fortune) -> Result<()> {
    let values = named_params! {
        ":game": game,
        ":seat": columns::seat_number(seat),
        ":yixiu": won.yixiu,
        ":erju": won.erju,
        ":sijin": won.sijin,
        ":sanhong": won.sanhong,
        ":duitang": won.duitang,
        ":thrown_prizes": fortune.thrown_prizes,
        ":fair_prizes": fortune.fair_prizes,
        ":best_dice": fortune.best.map(|(_, dice)| dice.to_string()),
        ":best_strength": fortune.best.map(|(rank, _)| rank.strength()),
    };
    columns::run(db, include_str!("sql/save_seat_result.sql"), values).map(drop)
}
