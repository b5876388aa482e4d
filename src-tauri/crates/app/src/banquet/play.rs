//! Running the tables.

use bobing_rules::{MIN_PLAYERS, Prizes, Status, Step};
use serde::Deserialize;
use ts_rs::TS;

use super::{Stage, StoredBanquet, guests, stored::Place};
use crate::{
    App, Error, Result,
    edge::clock,
    games,
    play::{Event, Game, GameAt, NewGame, Table, TypedResult},
    store::{Family, sql},
};

/// What a table wrote on its score sheet.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct TableResult {
    /// By seat.
    pub prizes: Vec<Prizes>,
    pub holder: Option<usize>,
    pub dice: Option<String>,
}

impl App {
    /// Opens a game at every table that has people.
    pub fn start_banquet(&self, id: &str) -> Result<()> {
        self.store.write(|db| {
            let mut banquet = StoredBanquet::load(db, id)?;
            if banquet.started {
                return Err(Error::BanquetStarted);
            }
            // A banquet is often prepared days before it is played.
            banquet.played_on = banquet.played_on.max(clock::today().to_string());
            sql!("start").run(db, (&banquet.played_on, banquet.key))?;
            let tables = banquet.guests_by_table(db)?;
            let mut people = guests::identify(db, &tables)?;
            for (table, guests) in tables.into_iter().enumerate().filter(|(_, guests)| !guests.is_empty()) {
                if !(MIN_PLAYERS..=banquet.customs.max_players()).contains(&guests.len()) {
                    return Err(Error::TableSize {
                        table: banquet.tables[table].clone(),
                        found: guests.len(),
                        min: MIN_PLAYERS,
                        max: banquet.customs.max_players(),
                    });
                }
                let mut new = NewGame::with_players(guests.iter().map(|guest| guest.name.clone()));
                new.people = Some(guests.iter().map(|guest| people.remove(&guest.number)).collect());
                banquet.add_game(db, Place { stage: Stage::TABLES, table, draw: None }, new, None)?;
            }
            Ok(())
        })
    }

    /// Stops every table that is still playing. Paper results can still be entered.
    pub fn call_time(&self, id: &str) -> Result<()> {
        self.store.write(|db| {
            for placed in StoredBanquet::load(db, id)?.games(db, Stage::TABLES)? {
                if placed.stage < Stage::FINAL && placed.game.status == Status::Playing {
                    let mut table = Table::load(db, placed.key)?;
                    table.append(db, [Event::now(Step::Stop)])?;
                    table.save_result(db)?;
                }
            }
            Ok(())
        })?;
        self.store.back_up_soon();
        Ok(())
    }

    /// Enters, or corrects, the result of a game that has no throws on screen.
    pub fn enter_result(&self, at: &GameAt, result: TableResult) -> Result<Game> {
        let game = self.store.write(|db| {
            let key = games::key_of(db, Family::Bobing, &at.game_id)?;
            let game = Game::load(db, key)?;
            at.check(game.revision)?;
            if game.rolls > 0 {
                return Err(Error::PlayedOnScreen);
            }
            if result.prizes.len() != game.players.len() {
                return Err(Error::bad_request("there must be prizes for each seat"));
            }
            let rules = game.rules.parse()?;
            let typed = TypedResult::new(rules, result.prizes, result.holder, result.dice.as_deref())?;
            typed.save(db, key, rules, game.start_pool)?;
            Game::load_after_change(db, key)
        })?;
        Ok(self.back_up_if_over(game))
    }

    /// Moves a banquet and its games to the bin, or back.
    pub fn set_banquet_binned(&self, id: &str, binned: bool) -> Result<()> {
        self.store.write(|db| {
            let key = StoredBanquet::load(db, id)?.key;
            sql!("set_binned").run(db, (binned, clock::now_ms(), key))?;
            games::recount_banquet(db, key).map(drop)
        })
    }
}
