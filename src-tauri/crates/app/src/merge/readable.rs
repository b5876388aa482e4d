//! What cannot be read back must not get in. The whole file is tried before anything is taken from it.

use rusqlite::Connection;

use crate::{
    Error, Result,
    banquet::StoredBanquet,
    card_games::{CardGame, CardKind},
    doudizhu,
    people::Link,
    play::{Game, Table},
    prizes::load_list,
    store::{Family, columns, sql},
    twenty_four,
};

pub(super) fn check(db: &Connection) -> Result<()> {
    if sql!("broken_references").exists(db, [])? {
        return Err(Error::damaged("a row refers to one that is missing"));
    }
    Link::standing(db)?;
    sql!("prize_lists").all(db, [], |row| load_list(db, &row.get::<_, String>("id")?).map(drop))?;
    sql!("banquets").all(db, [], |row| StoredBanquet::load(db, &row.get::<_, String>("id")?)?.check_readable(db))?;
    for family in Family::ALL {
        sql!("game_keys").of(family).all(db, [], |row| check_game(db, family, columns::value(row)?))?;
    }
    Ok(())
}

fn check_game(db: &Connection, family: Family, key: i64) -> Result<()> {
    if family == Family::Bobing {
        let game = Game::load(db, key)?;
        return if game.by_hand && game.rolls == 0 { Ok(()) } else { Table::load(db, key).map(drop) };
    }
    let game = CardGame::load(db, key)?;
    match game.kind {
        CardKind::Doudizhu => doudizhu::load(db, &game.id).map(drop),
        CardKind::TwentyFour => twenty_four::Round::load(db, &game.id).map(drop),
    }
}
