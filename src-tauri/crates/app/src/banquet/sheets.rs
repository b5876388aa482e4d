//! Results from paper. They take the place of a table's throws, which stay in its log.

use bobing_rules::Prizes;
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::{SeatedGuest, StoredBanquet};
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
        let entered = Game::load_after_change(db, key)?;
        count_winners_as_present(db, key, &game, &entered)?;
        Ok(entered)
    }
}

fn won_by_throws(db: &Connection, key: i64, game: &Game) -> Result<Vec<Prizes>> {
    let mut won = if game.rolls > 0 { Table::load(db, key)?.log.game().won().to_vec() } else { Vec::new() };
    won.resize(game.players.len(), Prizes::default());
    Ok(won)
}

/// `None` unless it is a banquet's table.
fn table_of(db: &Connection, game: i64) -> Result<Option<(StoredBanquet, usize)>> {
    sql!("table_of_game").first(db, [game], |row| {
        Ok((StoredBanquet::load(db, &row.get::<_, String>("id")?)?, columns::index(row, "table_number")?))
    })
}

/// A no-show to whom the sheet gives something new was there after all.
fn count_winners_as_present(db: &Connection, game: i64, before: &Game, after: &Game) -> Result<()> {
    let Some((banquet, table)) = table_of(db, game)? else { return Ok(()) };
    let won = |game: &Game, seat: usize| {
        game.players[seat].prizes.total()
            + u32::from(game.zhuangyuan.as_ref().is_some_and(|holder| holder.seat.0 == seat))
    };
    for guest in banquet.guests_at(db, table..=table)? {
        if guest.absent && guest.seat.is_some_and(|seat| won(after, seat) > won(before, seat)) {
            banquet.save_guest(db, &SeatedGuest { absent: false, ..guest }, false)?;
        }
    }
    Ok(())
}

fn seat_latecomer(db: &Connection, game: i64, guest: u32) -> Result<()> {
    let only_tables = || Error::bad_request("only a banquet's table takes latecomers on its sheet");
    let (banquet, table) = table_of(db, game)?.ok_or_else(only_tables)?;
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
