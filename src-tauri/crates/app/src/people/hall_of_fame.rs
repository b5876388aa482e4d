//! Each person's record over all the games that are not in the bin.

use std::{cmp::Reverse, collections::HashMap};

use bobing_rules::{Dice, Prizes, RuleSet, Tier};
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::person_key;
use crate::{
    App, Result,
    store::{columns, sql},
    text,
};

const DEFAULT_LIMIT: usize = 100;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct PeopleQuery {
    /// Part of a name, in any case.
    pub search: Option<String>,
    pub order: Option<PeopleOrder>,
    /// 100 if left out.
    pub limit: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PeopleOrder {
    /// Most titles, then the best throw, then most prizes.
    #[default]
    Fame,
    /// Whoever played last.
    Recent,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct HallOfFame {
    pub people: Vec<Person>,
    /// How many match, beyond the limit too.
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Person {
    pub id: String,
    pub name: String,
    pub other_names: Vec<String>,
    pub games: u32,
    /// Titles held at the end of a game.
    pub titles: u32,
    pub prizes: Prizes,
    pub best_throw: Option<BestThrow>,
    /// Prizes won by recorded throws.
    pub thrown_prizes: u32,
    /// What fair dice win on average from those same turns, given which tiers were left at each.
    pub expected_prizes: f64,
    pub last_played: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BestThrow {
    pub dice: Dice,
    pub level_name: Option<&'static str>,
    pub game_id: String,
    pub played_on: String,
}

#[derive(Default)]
struct Career {
    games: u32,
    last_game: i64,
    last_played: String,
    titles: u32,
    prizes: Prizes,
    thrown_prizes: u32,
    expected_prizes: f64,
    /// A throw's strength and its game; of equal throws, the one in the game that was started first.
    best: Option<(u32, Reverse<i64>, i64)>,
}

impl Career {
    /// Columns are read by position: by name, the hall takes three times as long.
    fn add(&mut self, row: &Row) -> Result<()> {
        let game = row.get(1)?;
        self.games += u32::from(game != self.last_game);
        self.last_game = game;
        self.titles += row.get::<_, u32>(2)?;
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

    fn note_date(&mut self, row: &Row, column: usize) -> Result<()> {
        let played_on = row.get_ref(column)?.as_str().unwrap_or_default();
        if *played_on > *self.last_played {
            played_on.clone_into(&mut self.last_played);
        }
        Ok(())
    }

    fn into_person(self, db: &Connection, key: i64) -> Result<Person> {
        let (id, name) = sql!("person").one(db, [key], |row| Ok(<(String, String)>::try_from(row)?))?;
        let best = self.best.map(|(_, _, game)| sql!("best_throw").first(db, [game, key], best_throw));
        Ok(Person {
            other_names: sql!("other_names").all(db, (key, &name), columns::value)?,
            id,
            name,
            games: self.games,
            titles: self.titles,
            prizes: self.prizes,
            best_throw: best.transpose()?.flatten(),
            thrown_prizes: self.thrown_prizes,
            expected_prizes: self.expected_prizes,
            last_played: Some(self.last_played).filter(|date| !date.is_empty()),
        })
    }
}

fn best_throw(row: &Row) -> Result<BestThrow> {
    let (rules, dice): (RuleSet, Dice) = (columns::parsed(row, "rules")?, columns::parsed(row, "best_dice")?);
    let level_name = rules.level_name(rules.rank(dice).level());
    Ok(BestThrow { dice, level_name, game_id: row.get("id")?, played_on: row.get("played_on")? })
}

impl App {
    pub fn hall_of_fame(&self, query: &PeopleQuery) -> Result<HallOfFame> {
        self.store.read(|db| {
            let mut careers: HashMap<i64, Career> = HashMap::new();
            sql!("seat_results").all(db, [], |row| careers.entry(row.get(0)?).or_default().add(row))?;
            sql!("card_seats").all(db, [], |row| careers.entry(row.get(0)?).or_default().note_date(row, 1))?;

            let mut ranked: Vec<(i64, Career)> =
                match query.search.as_deref().map(|part| columns::name_key(&text::tidy(part))) {
                    None => careers.into_iter().collect(),
                    Some(part) => {
                        let names = sql!("names").all(db, [], |row| Ok(<(i64, String)>::try_from(row)?))?;
                        let found = names.iter().filter(|(_, name)| name.contains(&part));
                        found.filter_map(|(key, _)| careers.remove_entry(key)).collect()
                    }
                };
            // Keys differ between computers, so equals stand in the order in which they became known.
            let order: HashMap<i64, usize> = sql!("order").all(db, [], columns::value)?.into_iter().zip(0..).collect();
            match query.order.unwrap_or_default() {
                PeopleOrder::Fame => ranked.sort_by_key(|(key, career)| {
                    (Reverse((career.titles, career.best.map(|best| best.0), career.prizes.total())), order.get(key))
                }),
                PeopleOrder::Recent => ranked.sort_by_cached_key(|(key, career)| {
                    (Reverse((career.last_played.clone(), career.games)), order.get(key))
                }),
            }
            let total = ranked.len();
            let shown = ranked.into_iter().take(query.limit.unwrap_or(DEFAULT_LIMIT));
            Ok(HallOfFame {
                people: shown.map(|(key, career)| career.into_person(db, key)).collect::<Result<_>>()?,
                total,
            })
        })
    }

    pub fn person(&self, id: &str) -> Result<Person> {
        self.store.read(|db| {
            let key = person_key(db, id)?;
            let mut career = Career::default();
            sql!("seat_results", "of_person").all(db, [key], |row| career.add(row))?;
            sql!("card_seats", "of_person").all(db, [key], |row| career.note_date(row, 1))?;
            career.into_person(db, key)
        })
    }
}
