//! A banquet at a glance.

use bobing_rules::{Dice, Game as Position, Presence, RuleSet, Status, odds::Standing};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Stage, StoredBanquet,
    finals::{deciding, latest_round},
    state::TableState,
    stored::Placed,
};
use crate::{
    App, Result,
    odds::{PACE_THROWS, pace},
    play::{Event, Game},
    store::{columns, sql},
};

const BEST_THROWS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BanquetSummary {
    pub id: String,
    pub title: Option<String>,
    pub played_on: String,
    pub guests: u32,
    pub table_names: Vec<String>,
    pub started: bool,
    pub in_bin: bool,
    /// The 王中王, once the final is over.
    pub king: Option<Champion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Banquet {
    #[serde(flatten)]
    pub summary: BanquetSummary,
    /// Empty until play starts.
    pub tables: Vec<BanquetTable>,
    /// The heats of each round of the final.
    pub finals: Vec<Vec<BanquetTable>>,
    pub best_throws: Vec<NightsBest>,
    /// Until the slowest table that has shown a pace gives out its last prize.
    pub minutes: Option<f64>,
    /// Whether the next round of the final can be seated.
    pub can_advance: bool,
    /// How many tables can have a contest now.
    pub contests_to_open: usize,
    /// The ids of its games that have other copies, from another computer.
    pub diverged: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BanquetTable {
    /// An index into the table names, or a heat's number from 0.
    pub number: usize,
    /// The table's game or, once that has left the title vacant, its contest.
    pub game_id: String,
    pub is_contest: bool,
    #[ts(type = r#""waiting" | "playing" | "awaits-paper" | "vacant" | "done""#)]
    pub state: &'static str,
    /// Whether a result from paper can be entered or corrected.
    pub takes_paper: bool,
    /// Whether a contest for its vacant title can be opened now.
    pub can_contest: bool,
    pub players: usize,
    pub rolls: u32,
    /// The share of the prizes that has been won.
    pub progress: f64,
    pub minutes: Option<f64>,
    pub champion: Option<Champion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Champion {
    pub name: String,
    pub dice: Option<Dice>,
    pub level_name: Option<&'static str>,
    pub game_id: String,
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

impl Champion {
    fn of(game: &Game) -> Option<Self> {
        let holder = game.zhuangyuan.as_ref()?;
        Some(Self {
            name: game.holder()?.name.clone(),
            dice: holder.dice,
            level_name: holder.level_name,
            game_id: game.id.clone(),
        })
    }
}

impl BanquetTable {
    fn new(db: &Connection, own: &Placed, placed: &Placed, final_is_drawn: bool) -> Result<Self> {
        let game = &placed.game;
        let state = TableState::of(game);
        let (left, all) = (own.game.pool.total(), own.game.start_pool.total());
        Ok(Self {
            number: placed.table,
            game_id: game.id.clone(),
            is_contest: placed.stage == Stage::CONTESTS,
            state: state.name(),
            takes_paper: game.rolls == 0,
            can_contest: !final_is_drawn && placed.can_contest(),
            players: game.players.len(),
            rolls: game.rolls,
            progress: f64::from(all - left) / f64::from(all.max(1)),
            minutes: if state == TableState::Playing && game.pool.total() > 0 {
                minutes_left(db, placed)?
            } else {
                None
            },
            champion: Champion::of(game),
        })
    }
}

fn minutes_left(db: &Connection, Placed { key, game, .. }: &Placed) -> Result<Option<f64>> {
    let latest = Event::load_after(db, *key, game.revision.saturating_sub(PACE_THROWS as u32 + 1))?;
    let mut standing = Standing::of(&Position::new(2, Default::default())?);
    (standing.rules, standing.left) = (game.rules.parse()?, game.pool);
    let playing = game.players.iter().filter(|player| player.presence == Presence::Playing).count() as f64;
    let most_throws =
        game.last_round.map_or(f64::MAX, |last| (f64::from(last) + 1.0 - f64::from(game.round)) * playing);
    Ok(pace(&latest).map(|pace| pace * standing.expected_throws().min(most_throws)))
}

impl StoredBanquet {
    pub(crate) fn summary(&self, db: &Connection) -> Result<BanquetSummary> {
        let finals = self.games(db, Stage::FINAL)?;
        let round = latest_round(&finals);
        let champions: Vec<Champion> = round.iter().filter_map(|placed| Champion::of(&placed.game)).collect();
        let is_decided = champions.len() == 1 && round.iter().all(|placed| placed.game.status != Status::Playing);
        Ok(BanquetSummary {
            id: self.id.clone(),
            title: self.title.clone(),
            played_on: self.played_on.clone(),
            guests: sql!("count_guests").first(db, [self.key], columns::value)?.unwrap_or(0),
            table_names: self.tables.clone(),
            started: self.started,
            in_bin: self.in_bin,
            king: champions.into_iter().next().filter(|_| is_decided),
        })
    }

    fn best_throws(&self, db: &Connection) -> Result<Vec<NightsBest>> {
        let rules: RuleSet = self.rules.parse()?;
        sql!("best_throws").all(db, (self.key, Stage::FINAL.0, BEST_THROWS), |row| {
            let dice = columns::parsed(row, "best_dice")?;
            Ok(NightsBest {
                name: row.get(0)?,
                table: row.get::<_, u16>(1)?.into(),
                dice,
                level_name: rules.level_name(rules.rank(dice).level()),
            })
        })
    }
}

impl App {
    /// Every banquet, newest first, those in the bin included.
    pub fn banquets(&self) -> Result<Vec<BanquetSummary>> {
        self.store.read(|db| sql!("banquets").all(db, [], |row| StoredBanquet::from_row(row)?.summary(db)))
    }

    pub fn banquet(&self, id: &str) -> Result<Banquet> {
        // A thousand tables take long enough to hold up a throw.
        self.store.read_at_length(|db| Banquet::of(db, &StoredBanquet::load(db, id)?))
    }
}

impl Banquet {
    fn of(db: &Connection, stored: &StoredBanquet) -> Result<Self> {
        let games = stored.games(db, Stage::TABLES)?;
        let final_is_drawn = games.last().is_some_and(|last| last.stage >= Stage::FINAL);
        let (mut tables, mut finals) = (Vec::new(), Vec::new());
        for stage in games.chunk_by(|a, b| a.stage == b.stage).filter(|stage| stage[0].stage != Stage::CONTESTS) {
            let seated = stage
                .iter()
                .map(|own| BanquetTable::new(db, own, deciding(&games, own), final_is_drawn))
                .collect::<Result<_>>()?;
            if stage[0].stage == Stage::TABLES { tables = seated } else { finals.push(seated) }
        }
        let latest = latest_round(&games);
        let all_over = latest.iter().all(|placed| placed.game.status != Status::Playing);
        Ok(Self {
            summary: stored.summary(db)?,
            best_throws: stored.best_throws(db)?,
            minutes: tables.iter().filter_map(|table| table.minutes).max_by(f64::total_cmp),
            can_advance: all_over && latest.iter().filter_map(|placed| placed.game.holder()).count() > 1,
            contests_to_open: tables.iter().filter(|table| table.can_contest).count(),
            diverged: games
                .iter()
                .filter(|placed| placed.game.rivals > 0)
                .map(|placed| placed.game.id.clone())
                .collect(),
            tables,
            finals,
        })
    }
}
