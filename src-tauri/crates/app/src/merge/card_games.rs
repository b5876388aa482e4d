//! Card games merge as games of Bobing do: a longer log wins, and logs that diverge are both kept.

use rusqlite::{Connection, types::Value};

use super::{
    MergeReport,
    people::Keys,
    rows::Record,
    versions::{fork_id, versions_of},
};
use crate::{
    Result,
    card_games::{CardGame, CardKind},
    doudizhu, twenty_four,
};

fn events(db: &Connection, game: &Record) -> Result<Vec<Record>> {
    Record::all(
        db,
        "SELECT revision, at, action FROM card_events WHERE game = ? ORDER BY revision",
        [game.value("key")],
    )
}

pub(super) fn merge(theirs: &Connection, ours: &Connection, people: &Keys, report: &mut MergeReport) -> Result<()> {
    for game in Record::all(theirs, "SELECT * FROM card_games ORDER BY key", [])? {
        let (id, log): (String, _) = (game.get("id")?, events(theirs, &game)?);
        let versions = versions_of(ours, "card_games", &id)?;
        let logs = versions.iter().map(|own| events(ours, own)).collect::<Result<Vec<_>>>()?;
        let row = if logs.iter().any(|own| own.starts_with(&log)) {
            report.unchanged += 1;
            continue;
        } else if let Some(index) = logs.iter().position(|own| log.starts_with(own)) {
            report.extended += 1;
            ["key", "id", "binned_at"]
                .into_iter()
                .fold(game.clone(), |row, column| row.with(column, versions[index].value(column)))
        } else if let Some(first) = versions.first() {
            let (id, binned_at) = (fork_id(&id), first.get::<Option<i64>>("binned_at")?.or(game.get("binned_at")?));
            report.diverged_card_games.push(id.clone());
            game.clone().with("key", Value::Null).with("id", id).with("binned_at", binned_at)
        } else {
            report.added += 1;
            game.clone().with("key", Value::Null)
        };

        let key = row.put(ours, "card_games")?;
        let seats = |db, key: Value| Record::all(db, "SELECT * FROM card_seats WHERE game = ? ORDER BY seat", [key]);
        let our_seats = seats(ours, key.into())?;
        for (index, seat) in seats(theirs, game.value("key"))?.into_iter().enumerate() {
            let seat = match our_seats.get(index) {
                Some(own) => own.clone().with("score", seat.value("score")),
                None => people.translate(seat, "person")?,
            };
            seat.with("game", key).put(ours, "card_seats")?;
        }
        log.into_iter().try_for_each(|event| event.with("game", key).put(ours, "card_events").map(drop))?;
        check(ours, &row.get::<String>("id")?)?;
    }
    Ok(())
}

/// What cannot be read back must not get in.
fn check(db: &Connection, id: &str) -> Result<()> {
    match CardGame::load(db, id, None)?.kind {
        CardKind::Doudizhu => doudizhu::play::load(db, id).map(drop),
        CardKind::TwentyFour => twenty_four::table::Table::load(db, id).map(drop),
    }
}
