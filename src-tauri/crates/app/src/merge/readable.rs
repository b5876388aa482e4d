//! What cannot be read back must not get in.

use rusqlite::Connection;

use crate::{
    Result,
    card_games::{CardGame, CardKind},
    doudizhu,
    play::{Game, Table},
    store::Family,
    twenty_four,
};

pub(super) fn check(db: &Connection, family: Family, key: i64) -> Result<()> {
    if family == Family::Bobing {
        return if Game::load(db, key)?.by_hand { Ok(()) } else { Table::load(db, key).map(drop) };
    }
    let game = CardGame::load(db, key)?;
    match game.kind {
        CardKind::Doudizhu => doudizhu::load(db, &game.id).map(drop),
        CardKind::TwentyFour => twenty_four::Round::load(db, &game.id).map(drop),
    }
}
