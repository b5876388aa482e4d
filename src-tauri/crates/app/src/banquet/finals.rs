//! Contests for vacant titles, and the 王中王 final among the champions.

use bobing_rules::{MIN_PLAYERS, Presence, Status, seating};
use rusqlite::Connection;

use super::{
    Stage, StoredBanquet,
    state::TableState,
    stored::{Place, Placed},
};
use crate::{
    App, Error, Result,
    edge::clock,
    games,
    play::{NewGame, Player},
    store::{columns, sql},
};

fn rematch(players: Vec<&Player>) -> NewGame {
    let mut new = NewGame::with_players(players.iter().map(|player| if player.unnamed { "" } else { &player.name }));
    new.people = Some(players.iter().map(|player| player.person_id.clone()).collect());
    new
}

/// The game that decides a table's title: its own, unless that left it vacant and a contest followed.
/// `games` is in order of stage and table.
pub(crate) fn deciding<'a>(games: &'a [Placed], table: &'a Placed) -> &'a Placed {
    let contest = games.binary_search_by_key(&(Stage::CONTESTS, table.table), |other| (other.stage, other.table)).ok();
    contest
        .filter(|_| table.stage == Stage::TABLES && table.game.zhuangyuan.is_none())
        .map_or(table, |index| &games[index])
}

/// The games whose champions go on: the latest round of the final, or else the tables.
pub(super) fn latest_round(games: &[Placed]) -> Vec<&Placed> {
    let stage = games.last().map(|last| last.stage).filter(|&stage| stage >= Stage::FINAL).unwrap_or(Stage::TABLES);
    games.iter().filter(|placed| placed.stage == stage).map(|placed| deciding(games, placed)).collect()
}

impl Placed {
    /// Asked of a game in the [`latest_round`]. A contest or a heat has no contest of its own.
    pub(super) fn can_contest(&self) -> bool {
        self.stage == Stage::TABLES && TableState::of(&self.game) == TableState::Vacant
    }
}

impl StoredBanquet {
    /// Whether the final was drawn from other champions than the tables now have.
    pub(crate) fn has_stale_final(&self, db: &Connection) -> Result<bool> {
        let games = self.games(db, Stage::TABLES)?;
        let (tables, finals) = games.split_at(games.partition_point(|placed| placed.stage < Stage::FINAL));
        let heats = finals.iter().filter(|placed| placed.stage == Stage::FINAL);
        let finalists: Vec<&Player> = heats.flat_map(|heat| &heat.game.players).collect();
        let plays = |champion: &Player| {
            finalists.iter().any(|own| own.person_id == champion.person_id || own.name == champion.name)
        };
        Ok(!finals.is_empty() && !latest_round(tables).iter().filter_map(|placed| placed.game.holder()).all(plays))
    }
}

impl App {
    /// Opens a title contest at one table that ended with its title vacant or, with `None`, at all of them.
    pub fn open_contests(&self, id: &str, table: Option<usize>, laps: Option<u32>) -> Result<()> {
        self.store.write(|db| {
            let banquet = StoredBanquet::load(db, id)?;
            let games = banquet.games(db, Stage::TABLES)?;
            for placed in latest_round(&games) {
                if placed.can_contest() && table.is_none_or(|table| table == placed.table) {
                    let present = placed.game.players.iter().filter(|player| player.presence == Presence::Playing);
                    banquet.add_game(
                        db,
                        Place { stage: Stage::CONTESTS, table: placed.table, draw: None },
                        rematch(present.collect()),
                        laps,
                    )?;
                }
            }
            Ok(())
        })
    }

    /// Seats the next round of the final. A table or heat without a champion sends nobody.
    pub fn advance_final(&self, id: &str, laps: Option<u32>) -> Result<()> {
        self.store.write(|db| {
            let banquet = StoredBanquet::load(db, id)?;
            let games = banquet.games(db, Stage::TABLES)?;
            let round = latest_round(&games);
            if let count @ 1.. = round.iter().filter(|placed| placed.game.status == Status::Playing).count() {
                return Err(Error::StillPlaying { count });
            }
            let champions: Vec<&Player> = round.iter().filter_map(|placed| placed.game.holder()).collect();
            if champions.len() < MIN_PLAYERS {
                return Err(Error::TooFewChampions);
            }
            let stage = Stage::FINAL.max(Stage(round[0].stage.0 + 1));
            let draw = match sql!("draw").one(db, [round[0].key], columns::value)? {
                Some(of_earlier_rounds) => of_earlier_rounds,
                None => {
                    let earlier: u32 = sql!("count_draws").one(db, [banquet.key], columns::value)?;
                    games::id_for((earlier, champions.iter().map(|champion| &champion.name).collect::<Vec<_>>(), laps))
                }
            };
            for (table, players) in seating::heats(champions).into_iter().enumerate() {
                banquet.add_game(db, Place { stage, table, draw: Some(&draw) }, rematch(players), laps)?;
            }
            Ok(())
        })
    }

    /// Moves the final's games to the bin, so that it can be drawn again after a table is corrected.
    pub fn discard_final(&self, id: &str) -> Result<()> {
        self.store.write(|db| {
            let key = StoredBanquet::load(db, id)?.key;
            sql!("discard_final").run(db, (clock::now_ms(), key, Stage::FINAL.0))?;
            games::recount_banquet(db, key).map(drop)
        })
    }
}
