//! A log that extends ours wins, logs that diverge are both kept, and a game in the bin stays there.

use rusqlite::{Connection, types::Value};

use super::{
    MergeReport,
    people::Keys,
    rows::Record,
    versions::{fork_id, versions_of},
};
use crate::{
    Result,
    play::{Game, event::Event, table::Table},
    store::columns,
};

pub(super) fn merge(theirs: &Connection, ours: &Connection, people: &Keys, banquets: &Keys) -> Result<MergeReport> {
    let mut report = MergeReport::default();
    for game in Record::all(theirs, "SELECT * FROM games ORDER BY key", [])? {
        let game = banquets.translate(game, "banquet")?;
        let incoming = Incoming { theirs, ours, people, events: Event::load_all(theirs, game.get("key")?)?, game };
        incoming.merge(&mut report)?;
    }
    Ok(report)
}

/// One of their games.
struct Incoming<'a> {
    theirs: &'a Connection,
    ours: &'a Connection,
    people: &'a Keys,
    game: Record,
    events: Vec<Event>,
}

impl Incoming<'_> {
    fn merge(&self, report: &mut MergeReport) -> Result<()> {
        let id: String = self.game.get("id")?;
        let versions = versions_of(self.ours, "games", &id)?;
        let logs =
            versions.iter().map(|game| Event::load_all(self.ours, game.get("key")?)).collect::<Result<Vec<_>>>()?;

        // A result from paper is not in the log, so it counts as a last entry of its own.
        let typed_at = |game: &Record| game.get::<Option<i64>>("typed_at").ok().flatten();
        let covers = |(log, game): (&[Event], &Record), (other_log, other): (&[Event], &Record)| {
            log.starts_with(other_log) && typed_at(game) >= typed_at(other)
        };
        let (theirs, ours) = ((&self.events[..], &self.game), || logs.iter().map(Vec::as_slice).zip(&versions));

        if let Some(index) = ours().position(|own| covers(own, theirs)) {
            report.unchanged += 1;
            self.take_newer_title(&versions[index])
        } else if let Some(index) = ours().position(|own| covers(theirs, own)) {
            report.extended += 1;
            let own = ["key", "id", "title", "edited_at", "binned_at", "banquet", "stage", "table_number"].into_iter();
            let row = own.fold(self.game.clone(), |row, column| row.with(column, versions[index].value(column)));
            self.copy(row, logs[index].len())?;
            self.take_newer_title(&versions[index])
        } else if let Some(first) = versions.first() {
            let id = fork_id(&id);
            let binned_at = first.get::<Option<i64>>("binned_at")?.or(self.game.get("binned_at")?);
            report.diverged.push(id.clone());
            self.copy(self.game.clone().with("key", Value::Null).with("id", id).with("binned_at", binned_at), 0)
        } else {
            report.added += 1;
            self.copy(self.game.clone().with("key", Value::Null), 0)
        }
    }

    /// Stores their result under `row`, with the events after the `shared` first ones.
    fn copy(&self, row: Record, shared: usize) -> Result<()> {
        // A banquet has one game in each place; another for the same place stands on its own.
        let sql = "SELECT 1 FROM games WHERE banquet = ? AND stage = ? AND table_number = ? AND key IS NOT ?";
        let place = ["banquet", "stage", "table_number", "key"].map(|column| row.value(column));
        let is_taken = columns::first(self.ours, sql, place, |_| Ok(()))?.is_some();
        let key = if is_taken { row.with("banquet", Value::Null) } else { row }.put(self.ours, "games")?;
        // Those who joined later are as their log has them.
        columns::run(
            self.ours,
            "DELETE FROM seats WHERE game = ? AND seat >= ?",
            (key, self.game.value("start_seats")),
        )?;
        let our_seats = Record::all(self.ours, "SELECT * FROM seats WHERE game = ? ORDER BY seat", [key])?;
        let their_seats =
            Record::all(self.theirs, "SELECT * FROM seats WHERE game = ? ORDER BY seat", [self.game.value("key")])?;
        for (index, seat) in their_seats.into_iter().enumerate() {
            let seat = match our_seats.get(index) {
                Some(own) => seat.with("name", own.value("name")).with("person", own.value("person")),
                None => self.people.translate(seat, "person")?,
            };
            seat.with("game", key).put(self.ours, "seats")?;
        }
        for (revision, event) in (1..).zip(&self.events).skip(shared) {
            event.insert(self.ours, key, revision)?;
        }
        // What cannot be read back must not get in.
        if !Game::load(self.ours, key)?.by_hand {
            Table::load(self.ours, key)?;
        }
        Ok(())
    }

    fn take_newer_title(&self, ours: &Record) -> Result<()> {
        let sql = "UPDATE games SET title = ?1, edited_at = ?2 WHERE key = ?3 AND edited_at < ?2";
        columns::run(self.ours, sql, [self.game.value("title"), self.game.value("edited_at"), ours.value("key")])
            .map(drop)
    }
}
