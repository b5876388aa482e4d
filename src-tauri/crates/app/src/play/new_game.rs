use bobing_rules::{Prizes, Terms};
use rusqlite::{Connection, named_params};
use serde::Deserialize;
use ts_rs::TS;
use uuid::Uuid;

use super::{Game, resume, table::Table};
use crate::{App, Result, calendar, people, store::columns, text};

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
    /// `YYYY-MM-DD`; today if left out.
    pub date: Option<String>,
}

/// Terms from their names; what is left out is customary.
pub(crate) fn terms(rules: Option<&str>, ending: Option<&str>, pool: Option<Prizes>) -> Result<Terms> {
    let rules = rules.map(str::parse).transpose()?.unwrap_or_default();
    let ending = ending.map(str::parse).transpose()?.unwrap_or_default();
    Ok(Terms::new(rules, ending, pool.unwrap_or(Prizes::STANDARD))?)
}

impl NewGame {
    pub fn with_players(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { players: names.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Stores the game and its seats, with no result yet.
    pub(crate) fn insert(&self, db: &Connection) -> Result<Table> {
        let terms = terms(self.rules.as_deref(), self.ending.as_deref(), self.pool)?;
        bobing_rules::Game::new(self.players.len(), terms)?;
        let names = self.players.iter().map(|name| text::name(name)).collect::<Result<Vec<_>>>()?;
        let played_on = self.date.as_deref().map_or_else(|| Ok(calendar::today()), calendar::parse_date)?;
        let values = named_params! {
            ":id": Uuid::new_v4().to_string(),
            ":title": text::title(self.title.as_deref())?,
            ":rules": terms.rules().name(),
            ":ending": terms.ending().name(),
            ":pool": columns::pool_text(terms.pool()),
            ":played_on": played_on.to_string(),
            ":now": calendar::now_ms(),
        };
        columns::run(db, include_str!("sql/insert_game.sql"), values)?;
        let key = db.last_insert_rowid();

        let persons = people::identify(db, &names, self.people.as_deref().unwrap_or_default())?;
        for (seat, (name, person)) in (0_u8..).zip(names.iter().zip(persons)) {
            columns::run(
                db,
                "INSERT INTO seats (game, seat, name, person) VALUES (?, ?, ?, ?)",
                (key, seat, name, person),
            )?;
        }
        Table::load(db, key)
    }
}

impl App {
    /// Seats a game, which becomes the one that the window reopens. It stops no other.
    pub fn new_game(&self, new: NewGame) -> Result<Game> {
        self.store.write(|db| {
            let table = new.insert(db)?;
            table.save_result(db)?;
            resume::remember(db, table.key)?;
            Game::load(db, table.key)
        })
    }
}
