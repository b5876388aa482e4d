//! One table or heat on the overview.

use bobing_rules::{Dice, Game as Position, Presence, odds::Standing};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Champion, Stage, StoredBanquet, TableState,
    sittings::{Sitting, TableGames},
};
use crate::{
    Result,
    odds::{PACE_THROWS, pace},
    play::{Event, Game},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BanquetTable {
    /// An index into the table names, or a heat's number from 0.
    pub number: usize,
    /// The table's game or, once that has left the title vacant, its contest.
    pub game_id: String,
    /// The table's game for prizes, also while there is a contest.
    pub own_game_id: String,
    pub is_contest: bool,
    #[ts(as = "TableState")]
    pub state: &'static str,
    /// It has no throws that a result from paper would replace.
    pub takes_paper: bool,
    /// The result of its own game is from paper.
    pub has_sheet: bool,
    /// That sheet does not say who won the prizes.
    pub only_champion: bool,
    /// Whether a contest for its vacant title can be opened now.
    pub can_contest: bool,
    /// The seats of its game.
    pub players: usize,
    pub rolls: u32,
    /// The share of the prizes that has been won.
    pub progress: f64,
    pub minutes: Option<f64>,
    pub champion: Option<Champion>,
    /// Who plays a heat: best first so far if it is ranked, and otherwise by seat.
    pub finalists: Vec<Finalist>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Finalist {
    pub name: String,
    /// The table whose champion they are, unless they are so no longer.
    pub table: Option<usize>,
    /// Their best throw in a ranked heat.
    pub dice: Option<Dice>,
}

impl StoredBanquet {
    pub(super) fn table_view(&self, db: &Connection, table: TableGames, can_contest: bool) -> Result<BanquetTable> {
        let (own, game) = (table.own, table.deciding());
        let (left, all) = (if own.only_champion { 0 } else { own.pool.total() }, own.start_pool.total());
        Ok(BanquetTable {
            number: game.table,
            game_id: game.id.clone(),
            own_game_id: own.id.clone(),
            is_contest: game.stage == Stage::CONTESTS,
            state: game.state.name(),
            takes_paper: game.rolls == 0,
            has_sheet: own.by_hand,
            only_champion: own.only_champion,
            can_contest,
            players: game.seats,
            rolls: game.rolls,
            progress: f64::from(all.saturating_sub(left)) / f64::from(all.max(1)),
            minutes: minutes_left(db, game)?,
            champion: Champion::of(game, self.terms.rules()),
            finalists: Vec::new(),
        })
    }

    /// `tables` are the games that decided the tables' titles.
    pub(super) fn heat_view(&self, db: &Connection, heat: &Sitting, tables: &[&Sitting]) -> Result<BanquetTable> {
        let game = Game::load(db, heat.key)?;
        let mut seats: Vec<usize> = game.ranking.iter().flatten().map(|seat| seat.0).collect();
        let unplaced: Vec<usize> = (0..game.players.len()).filter(|seat| !seats.contains(seat)).collect();
        seats.extend(unplaced);
        let finalist = |(place, seat): (usize, usize)| {
            let player = &game.players[seat];
            let won = |table: &&&Sitting| {
                table.champion.as_ref().is_some_and(|own| own.is(&player.name, player.person_id.as_ref()))
            };
            Finalist {
                name: player.name.clone(),
                table: tables.iter().find(won).map(|table| table.table),
                dice: game.ranked_throws.get(place).and_then(|throws| *throws.first()?),
            }
        };
        let finalists = seats.into_iter().enumerate().map(finalist).collect();
        Ok(BanquetTable { finalists, ..self.table_view(db, TableGames { own: heat, contest: None }, false)? })
    }
}

/// Until a table gives out its last prize, once it has shown a pace.
pub(super) fn minutes_left(db: &Connection, sitting: &Sitting) -> Result<Option<f64>> {
    if sitting.state != TableState::Playing || sitting.pool.total() == 0 {
        return Ok(None);
    }
    let game = Game::load(db, sitting.key)?;
    let latest = Event::load_after(db, sitting.key, game.revision.saturating_sub(PACE_THROWS as u32 + 1))?;
    let mut standing = Standing::of(&Position::new(2, Default::default())?);
    (standing.rules, standing.left) = (game.rules.parse()?, game.pool);
    let playing = game.players.iter().filter(|player| player.presence == Presence::Playing).count() as f64;
    let most_throws =
        game.last_round.map_or(f64::MAX, |last| (f64::from(last) + 1.0 - f64::from(game.round)) * playing);
    Ok(pace(&latest).map(|pace| pace * standing.expected_throws().min(most_throws)))
}
