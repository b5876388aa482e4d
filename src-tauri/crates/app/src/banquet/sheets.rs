//! Results from paper. They take the place of a table's throws, which stay in its log.

use bobing_rules::Prizes;
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::StoredBanquet;
use crate::{
    App, Error, Result, games,
    play::{Game, GameAt, Table, TypedResult},
    store::{Family, columns, sql},
};

/// What a table wrote on its score sheet.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct TableResult {
    /// By seat. Left out, the sheet gives only the champion, and the prizes count as handed out at the table.
    #[serde(default)]
    #[ts(as = "Option<Vec<Prizes>>", optional)]
    pub prizes: Vec<Prizes>,
    pub holder: Option<usize>,
    pub dice: Option<String>,
    /// The numbers of the table's guests who have no seat yet. They take the next seats.
    pub latecomers: Option<Vec<u32>>,
    /// In a ranked game, the seats that came second and third.
    pub runners_up: Option<Vec<usize>>,
}

impl TableResult {
    pub(crate) fn enter(self, db: &Connection, at: &GameAt) -> Result<Game> {
        let key = games::key_of(db, Family::Bobing, &at.game_id)?;
        games::refuse_if_binned(db, Family::Bobing, key)?;
        at.check(Game::load(db, key)?.revision)?;
        self.latecomers.iter().flatten().try_for_each(|&guest| seat_latecomer(db, key, guest))?;

        let game = Game::load(db, key)?;
        let only_champion = self.prizes.is_empty();
        let won = if only_champion { won_by_throws(db, key, &game)? } else { self.prizes };
        if won.len() != game.players.len() {
            return Err(Error::bad_request("there must be prizes for each seat"));
        }
        let typed = TypedResult::over(&game, won, self.holder, self.dice.as_deref())?;
        let typed = typed.with_runners_up(self.runners_up.unwrap_or_default())?;
        let typed = if only_champion { typed.of_only_the_champion() } else { typed };
        typed.save(db, key, game.rules.parse()?, game.start_pool)?;
        Game::load_after_change(db, key)
    }
}

fn won_by_throws(db: &Connection, key: i64, game: &Game) -> Result<Vec<Prizes>> {
    let mut won = if game.rolls > 0 { Table::load(db, key)?.log.game().won().to_vec() } else { Vec::new() };
    won.resize(game.players.len(), Prizes::default());
    Ok(won)
}

fn seat_latecomer(db: &Connection, game: i64, guest: u32) -> Result<()> {
    let place = sql!("table_of_game")
        .first(db, [game], |row| Ok((row.get::<_, String>(0)?, columns::index(row, "table_number")?)))?;
    let (id, table) =
        place.ok_or_else(|| Error::bad_request("only a banquet's table takes latecomers on its sheet"))?;
    let banquet = StoredBanquet::load(db, &id)?;
    let guest = banquet.guest(db, guest)?;
    if guest.table != table || guest.seat.is_some() {
        return Err(Error::UnknownGuest);
    }
    banquet.seat_on_sheet(db, game, &guest)
}

impl App {
    /// Enters, or corrects, a game's result. Its counts replace those of any throws.
    pub fn enter_result(&self, at: &GameAt, result: TableResult) -> Result<Game> {
        Ok(self.back_up_if_over(self.store.write(|db| result.enter(db, at))?))
    }
}
