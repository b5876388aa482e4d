use bobing_rules::{Prizes, Terms};
use rusqlite::{Connection, named_params};
use serde::Deserialize;
use ts_rs::TS;
use uuid::Uuid;

use super::{Game, customs, table::Table, terms};
use crate::{
    App, Error, Result, calendar,
    edge::clock,
    games,
    prizes::{Items, list_in_use},
    store::{Family, columns, sql},
    text,
};

/// Who plays, and on what terms. Only `players` is needed.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct NewGame {
    /// Names in seat order. A blank one gets a numbered default.
    pub players: Vec<String>,
    /// By seat, the known person meant, for where a name alone would not say.
    pub people: Option<Vec<Option<String>>>,
    pub title: Option<String>,
    pub rules: Option<String>,
    pub ending: Option<String>,
    pub pool: Option<Prizes>,
    /// The number of rounds under the ending `rounds`, or a cap on a title contest.
    pub laps: Option<u32>,
    pub customs: Option<Vec<String>>,
    /// Whether the table throws real dice, so that no virtual ones may be thrown.
    pub real_dice: Option<bool>,
    /// What the prizes are. Its counts are the pool, unless `pool` is given.
    pub prize_list_id: Option<String>,
    /// `YYYY-MM-DD`; today if left out.
    pub date: Option<String>,
}

impl NewGame {
    pub fn with_players(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { players: names.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    pub(crate) fn terms(&self, db: &Connection) -> Result<(Terms, Option<Items>)> {
        let rules = self.rules.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let items_of = |id| Items::new(&list_in_use(db, id, rules)?.ok_or(Error::UnknownPrizeList)?.items);
        let items = self.prize_list_id.as_deref().map(items_of).transpose()?;
        let pool = self.pool.or(items.as_ref().map(Items::pool));
        let terms = terms(self.rules.as_deref(), self.ending.as_deref(), pool)?.with_laps(self.laps)?;
        Ok((terms.with_customs(customs(self.customs.as_deref())?), items))
    }

    pub(crate) fn played_on(&self) -> Result<String> {
        Ok(self.date.as_deref().map_or_else(|| Ok(clock::today()), calendar::parse_date)?.to_string())
    }

    /// Stores the game and its seats, with no result yet.
    pub(crate) fn insert(&self, db: &Connection) -> Result<Table> {
        let (terms, items) = self.terms(db)?;
        bobing_rules::Game::new(self.players.len(), terms)?;
        Table::load(db, self.insert_rows(db, terms, items)?)
    }

    /// Whether so many can play is not checked. Returns the game's key.
    pub(crate) fn insert_rows(&self, db: &Connection, terms: Terms, items: Option<Items>) -> Result<i64> {
        let values = named_params! {
            ":id": Uuid::new_v4().to_string(),
            ":title": text::title(self.title.as_deref())?,
            ":rules": terms.rules().name(),
            ":ending": terms.ending().name(),
            ":laps": terms.laps(),
            ":customs": terms.customs().to_string(),
            ":real_dice": self.real_dice.unwrap_or_default(),
            ":pool": columns::pool_text(terms.pool()),
            ":items": items.map(|items| items.to_json()),
            ":seats": self.players.len() as i64,
            ":played_on": self.played_on()?,
            ":now": clock::now_ms(),
        };
        sql!("insert_game").run(db, values)?;
        let key = db.last_insert_rowid();
        games::seat_all(db, Family::Bobing, key, &self.players, self.people.as_deref().unwrap_or_default())?;
        Ok(key)
    }
}

impl App {
    /// Seats a game, which becomes the one that the window reopens. It stops no other.
    pub fn new_game(&self, new: NewGame) -> Result<Game> {
        self.store.write(|db| {
            let table = new.insert(db)?;
            table.save_result(db)?;
            games::remember(db, Family::Bobing, table.key)?;
            Game::load(db, table.key)
        })
    }
}
