//! Each person's record over all the games that are not in the bin.

use std::{cmp::Reverse, collections::HashMap};

use bobing_rules::{Dice, Prizes};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{career::Career, person_key};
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
    /// Most titles, then most times 王中王, then the best throw, then most prizes.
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
    /// A banquet is one game, whatever contests and heats followed.
    pub games: u32,
    /// Titles held at the end of a game, or won for a banquet's table in its contest.
    pub titles: u32,
    /// How often they were a banquet's 王中王.
    pub king_titles: u32,
    pub prizes: Prizes,
    /// Typed results in which no prizes were noted.
    pub games_with_unknown_prizes: u32,
    /// Of those whose faces are known.
    pub best_throw: Option<BestThrow>,
    /// A still better one, of which only the name is known.
    pub best_named_throw: Option<NamedThrow>,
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

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NamedThrow {
    pub level_name: Option<&'static str>,
    pub game_id: String,
}

impl App {
    pub fn hall_of_fame(&self, query: &PeopleQuery) -> Result<HallOfFame> {
        self.store.read(|db| {
            let mut careers: HashMap<i64, Career> = HashMap::new();
            sql!("honours", "seat_results").all(db, [], |row| careers.entry(row.get(0)?).or_default().add(row))?;
            sql!("typed_seats").all(db, [], |row| careers.entry(row.get(0)?).or_default().add_typed(row))?;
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
                PeopleOrder::Fame => ranked.sort_by_key(|(key, career)| (Reverse(career.fame()), order.get(key))),
                PeopleOrder::Recent => {
                    ranked.sort_by_cached_key(|(key, career)| (Reverse(career.recency()), order.get(key)))
                }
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
            sql!("honours", "seat_results", "of_person").all(db, [key], |row| career.add(row))?;
            sql!("typed_seats", "of_person").all(db, [key], |row| career.add_typed(row))?;
            sql!("card_seats", "of_person").all(db, [key], |row| career.note_date(row, 1))?;
            career.into_person(db, key)
        })
    }
}
