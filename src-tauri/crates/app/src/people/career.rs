//! Adding up one person's seats.

use std::cmp::Reverse;

use bobing_rules::{Dice, Prizes, RuleSet, Tier};
use rusqlite::{Connection, Row};

use super::{BestThrow, NamedThrow, Person, results::Honour};
use crate::{
    Result,
    store::{columns, sql},
};

/// A rank's strength is its level times this, plus its tie-break.
const STRENGTH_OF_A_LEVEL: u32 = 10_000;

/// A throw's strength and its game; of equal throws, the one in the game that was started first.
type Best = Option<(u32, Reverse<i64>, i64)>;

#[derive(Default)]
pub(super) struct Career {
    games: u32,
    last_game: i64,
    last_played: String,
    titles: u32,
    king_titles: u32,
    last_typed_game: i64,
    games_with_unknown_prizes: u32,
    prizes: Prizes,
    thrown_prizes: u32,
    expected_prizes: f64,
    best: Best,
    best_named: Best,
}

impl Career {
    /// Columns are read by position: by name, the hall takes three times as long.
    pub(super) fn add(&mut self, row: &Row) -> Result<()> {
        let game = row.get(1)?;
        self.games += u32::from(game != self.last_game && row.get(13)?);
        self.last_game = game;
        match Honour::numbered(row.get(2)?) {
            Some(Honour::Champion) => self.titles += 1,
            Some(Honour::King) => self.king_titles += 1,
            None => {}
        }
        for (column, tier) in (3..).zip(Tier::ALL) {
            self.prizes[tier] += row.get::<_, u32>(column)?;
        }
        self.thrown_prizes += row.get::<_, u32>(8)?;
        self.expected_prizes += row.get::<_, f64>(9)?;
        let strength: Option<u32> = row.get(10)?;
        if let Some(strength) = strength.filter(|&strength| self.best.is_none_or(|best| strength >= best.0)) {
            self.best = self.best.max(Some((strength, Reverse(row.get(12)?), game)));
        }
        self.note_date(row, 11)
    }

    pub(super) fn add_typed(&mut self, row: &Row) -> Result<()> {
        let game = row.get(1)?;
        self.games_with_unknown_prizes += u32::from(game != self.last_typed_game && row.get(2)?);
        self.last_typed_game = game;
        if let Some(level) = row.get::<_, Option<u32>>(3)? {
            self.best_named = self.best_named.max(Some((level * STRENGTH_OF_A_LEVEL, Reverse(row.get(4)?), game)));
        }
        Ok(())
    }

    pub(super) fn fame(&self) -> impl Ord + use<> {
        let strength = self.best.max(self.best_named).map(|(strength, ..)| strength);
        (self.titles, self.king_titles, strength, self.prizes.total())
    }

    pub(super) fn recency(&self) -> impl Ord + use<> {
        (self.last_played.clone(), self.games)
    }

    pub(super) fn note_date(&mut self, row: &Row, column: usize) -> Result<()> {
        let played_on = row.get_ref(column)?.as_str().unwrap_or_default();
        if *played_on > *self.last_played {
            played_on.clone_into(&mut self.last_played);
        }
        Ok(())
    }

    pub(super) fn into_person(self, db: &Connection, key: i64) -> Result<Person> {
        let (id, name) = sql!("person").one(db, [key], |row| Ok(<(String, String)>::try_from(row)?))?;
        let best = self.best.map(|(_, _, game)| sql!("best_throw").first(db, [game, key], best_throw));
        let named = self.best_named.filter(|_| self.best_named > self.best);
        let named = named.map(|(_, _, game)| sql!("named_throw").one(db, [game], named_throw));
        Ok(Person {
            other_names: sql!("other_names").all(db, (key, &name), columns::value)?,
            id,
            name,
            games: self.games,
            titles: self.titles,
            king_titles: self.king_titles,
            prizes: self.prizes,
            games_with_unknown_prizes: self.games_with_unknown_prizes,
            best_named_throw: named.transpose()?,
            best_throw: best.transpose()?.flatten(),
            thrown_prizes: self.thrown_prizes,
            expected_prizes: self.expected_prizes,
            last_played: Some(self.last_played).filter(|date| !date.is_empty()),
        })
    }
}

fn named_throw(row: &Row) -> Result<NamedThrow> {
    let rules: RuleSet = columns::parsed(row, "rules")?;
    let level_name = columns::level(row, "crown_level")?.and_then(|level| rules.level_name(level));
    Ok(NamedThrow { level_name, game_id: row.get("id")? })
}

fn best_throw(row: &Row) -> Result<BestThrow> {
    let (rules, dice): (RuleSet, Dice) = (columns::parsed(row, "rules")?, columns::parsed(row, "best_dice")?);
    let level_name = rules.level_name(rules.rank(dice).level());
    Ok(BestThrow { dice, level_name, game_id: row.get("id")?, played_on: row.get("played_on")? })
}
