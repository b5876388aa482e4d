//! A banquet at a glance.

use std::cmp::Reverse;

use bobing_rules::{Dice, MIN_PLAYERS, Status};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    BanquetSummary, BanquetTable, Stage, StoredBanquet, TableState,
    budget::BanquetDetails,
    finals::champions,
    next_step::NextStep,
    podium::Medallist,
    scene::ProjectorScene,
    sittings::{Sitting, Sittings, TableGames},
    stale_final::StaleRound,
    table_view::minutes_left,
};
use crate::{
    App, Result,
    store::{columns, sql},
};

const BEST_THROWS: u32 = 8;
/// Besides the tables in view, so many with the most prizes left are asked how long they need.
const SLOWEST_ASKED: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Banquet {
    #[serde(flatten)]
    pub summary: BanquetSummary,
    pub details: BanquetDetails,
    /// By table, how many are expected there.
    pub table_sizes: Vec<u32>,
    pub no_shows: u32,
    /// Those that were asked for. Empty until play starts.
    pub tables: Vec<BanquetTable>,
    /// How many there are, before `offset` and `limit`.
    pub tables_found: usize,
    /// Of all tables.
    pub counts: TableCounts,
    /// The heats of each round of the final.
    pub finals: Vec<Vec<BanquetTable>>,
    pub stale_final: Option<StaleRound>,
    /// It would be out of date, but the host has let it stand.
    pub final_was_kept: bool,
    pub podium: Vec<Medallist>,
    pub best_throws: Vec<NightsBest>,
    /// Until the slowest table that has shown a pace gives out its last prize.
    pub minutes: Option<f64>,
    pub next: NextStep,
    /// Whether the next round of the final can be seated.
    pub can_advance: bool,
    /// Whether the start can be taken back.
    pub can_reopen: bool,
    /// Whether time was called on a table that could play on.
    pub can_resume: bool,
    /// How many tables can have a contest now.
    pub contests_to_open: usize,
    /// The ids of its games that have other copies, from another computer.
    pub diverged: Vec<String>,
    /// A table was played from another computer's seating, so someone may sit at two tables or at none.
    pub mixed_seatings: bool,
    /// `None` until the host has chosen.
    pub scene: Option<ProjectorScene>,
}

/// How many tables are in each state, going by their contests where they have them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TableCounts {
    pub waiting: usize,
    pub playing: usize,
    pub awaits_paper: usize,
    pub vacant: usize,
    pub done: usize,
    pub empty: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NightsBest {
    pub name: String,
    pub table: usize,
    pub dice: Dice,
    pub level_name: Option<&'static str>,
}

/// Which tables to describe. All of them, unless it says otherwise.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub(super) struct TablesQuery {
    states: Option<Vec<TableState>>,
    /// Part of a table's name.
    search: Option<String>,
    offset: Option<usize>,
    limit: Option<usize>,
}

impl TableCounts {
    fn of(deciding: &[&Sitting]) -> Self {
        let count = |state| deciding.iter().filter(|game| game.state == state).count();
        Self {
            waiting: count(TableState::Waiting),
            playing: count(TableState::Playing),
            awaits_paper: count(TableState::AwaitsPaper),
            vacant: count(TableState::Vacant),
            done: count(TableState::Done),
            empty: count(TableState::Empty),
        }
    }
}

impl StoredBanquet {
    fn best_throws(&self, db: &Connection) -> Result<Vec<NightsBest>> {
        let rules = self.terms.rules();
        sql!("best_throws").all(db, (self.key, Stage::FINAL.0, BEST_THROWS), |row| {
            let dice = columns::parsed(row, "best_dice")?;
            Ok(NightsBest {
                name: row.get(0)?,
                table: columns::index(row, "table_number")?,
                dice,
                level_name: rules.level_name(rules.rank(dice).level()),
            })
        })
    }

    fn find_tables<'a>(&self, games: &'a Sittings, query: &TablesQuery) -> Vec<TableGames<'a>> {
        let search = query.search.as_deref().map(columns::name_key).filter(|search| !search.is_empty());
        let is_wanted = |table: &TableGames| {
            query.states.as_ref().is_none_or(|states| states.contains(&table.deciding().state))
                && search
                    .as_ref()
                    .is_none_or(|search| columns::name_key(&self.tables[table.own.table].name).contains(search))
        };
        games.tables().filter(is_wanted).collect()
    }

    pub(super) fn overview(&self, db: &Connection, query: &TablesQuery) -> Result<Banquet> {
        let (table_sizes, no_shows) = self.head_count(db)?;
        let games = self.sittings_of(db, &table_sizes)?;
        let (deciding, rounds) = (games.feeding(0), games.finals());
        let found = self.find_tables(&games, query);
        let asked = found.iter().skip(query.offset.unwrap_or(0)).take(query.limit.unwrap_or(usize::MAX));
        let tables: Vec<BanquetTable> =
            asked.map(|&table| self.table_view(db, table, games.can_contest(table))).collect::<Result<_>>()?;
        let heats = |round: &&[Sitting]| round.iter().map(|heat| self.heat_view(db, heat, &deciding)).collect();

        let mut slowest: Vec<_> = deciding.iter().filter(|game| game.state == TableState::Playing).collect();
        slowest.sort_by_key(|game| Reverse(game.pool.total()));
        let mut minutes: Vec<Option<f64>> = tables.iter().map(|table| table.minutes).collect();
        slowest.iter().take(SLOWEST_ASKED).try_for_each(|game| minutes_left(db, game).map(|own| minutes.push(own)))?;

        let latest = games.feeding(rounds.len());
        let can_advance = !latest.iter().any(|game| game.state.is_in_play()) && champions(&latest).len() >= MIN_PLAYERS;
        let stale = self.stale_final(db, &games)?;
        let final_was_kept = stale.as_ref().is_some_and(|&(_, is_kept)| is_kept);
        let stale_final = stale.map(|(round, _)| round).filter(|_| !final_was_kept);
        Ok(Banquet {
            summary: self.summary_of(table_sizes.iter().sum(), &games),
            details: self.details(),
            tables_found: found.len(),
            counts: TableCounts::of(&deciding),
            finals: rounds.iter().map(heats).collect::<Result<_>>()?,
            podium: games.podium(db)?,
            best_throws: self.best_throws(db)?,
            minutes: minutes.into_iter().flatten().max_by(f64::total_cmp),
            next: if self.started { NextStep::of(&games, can_advance, stale_final.is_some()) } else { NextStep::Start },
            can_advance,
            can_reopen: self.started && !games.0.iter().any(|game| game.played),
            can_resume: deciding.iter().any(|game| game.status == Status::Stopped),
            contests_to_open: games.tables().filter(|&table| games.can_contest(table)).count(),
            diverged: games.0.iter().filter(|game| game.has_rivals).map(|game| game.id.clone()).collect(),
            mixed_seatings: self.has_mixed_seatings(db)?,
            scene: self.scene(db)?,
            stale_final,
            final_was_kept,
            table_sizes,
            no_shows,
            tables,
        })
    }
}

impl App {
    pub fn banquet(&self, id: &str) -> Result<Banquet> {
        self.read_banquet(id, |db, banquet| banquet.overview(db, &TablesQuery::default()))
    }
}
