//! A log that extends ours wins, logs that diverge are both kept, and a game in the bin stays there.
//! Card games lack some of the columns named here, which then read as NULL and are not written.

use rusqlite::{Connection, types::Value};
use uuid::Uuid;

use super::{
    MergeReport, readable,
    rows::{Keys, StoredRow},
};
use crate::{
    Result,
    store::{Family, sql},
};

/// What stays ours when their log takes a game further.
const OWN_COLUMNS: [&str; 8] = ["key", "id", "title", "edited_at", "binned_at", "banquet", "stage", "table_number"];

pub(super) struct Merge<'a> {
    pub(super) theirs: &'a Connection,
    pub(super) ours: &'a Connection,
    pub(super) family: Family,
    pub(super) people: &'a Keys,
    pub(super) banquets: &'a Keys,
}

/// A game as one computer has it.
struct Version {
    row: StoredRow,
    log: Vec<StoredRow>,
}

impl Version {
    fn load(db: &Connection, family: Family, row: StoredRow) -> Result<Self> {
        let events = sql!("events").of(family).all(db, [row.value("key")], StoredRow::read)?;
        // A key means nothing on another computer.
        Ok(Self { log: events.into_iter().map(|event| event.with("game", Value::Null)).collect(), row })
    }

    /// A result from paper is not in the log, so it counts as a last entry of its own.
    fn covers(&self, other: &Self) -> bool {
        let typed_at = |version: &Self| version.row.get::<Option<i64>>("typed_at").ok().flatten();
        self.log.starts_with(&other.log) && typed_at(self) >= typed_at(other)
    }
}

/// A diverged copy's id is the first game's, `~`, and a suffix. That finds all versions of a game, whichever way
/// files have travelled.
fn origin(id: &str) -> &str {
    id.split('~').next().unwrap_or_default()
}

fn fork_id(id: &str) -> String {
    format!("{}~{:08x}", origin(id), Uuid::new_v4().as_fields().0)
}

impl Merge<'_> {
    pub(super) fn all_games(&self, report: &mut MergeReport) -> Result<()> {
        for row in sql!("games").of(self.family).all(self.theirs, [], StoredRow::read)? {
            let incoming = Version::load(self.theirs, self.family, self.banquets.translate(row, "banquet")?)?;
            self.game(&incoming, report)?;
        }
        Ok(())
    }

    fn game(&self, incoming: &Version, report: &mut MergeReport) -> Result<()> {
        let id: String = incoming.row.get("id")?;
        let versions = sql!("versions")
            .of(self.family)
            .all(self.ours, (origin(&id), &id), |row| Version::load(self.ours, self.family, StoredRow::read(row)?))?;
        let as_new = || incoming.row.clone().with("key", Value::Null);

        if let Some(own) = versions.iter().find(|own| own.covers(incoming)) {
            report.unchanged += 1;
            self.take_newer_title(incoming, own)
        } else if let Some(own) = versions.iter().find(|own| incoming.covers(own)) {
            report.extended += 1;
            self.copy(incoming, incoming.row.clone().with_columns_of(&own.row, &OWN_COLUMNS), own.log.len())?;
            self.take_newer_title(incoming, own)
        } else if let Some(first) = versions.first() {
            let id = fork_id(&id);
            match self.family {
                Family::Bobing => report.diverged.push(id.clone()),
                Family::Cards => report.diverged_card_games.push(id.clone()),
            }
            let binned_at = first.row.get::<Option<i64>>("binned_at")?.or(incoming.row.get("binned_at")?);
            self.copy(incoming, as_new().with("id", id).with("binned_at", binned_at), 0)
        } else {
            report.added += 1;
            self.copy(incoming, as_new(), 0)
        }
    }

    /// Stores their result under `row`, with the events after the `shared` first ones.
    fn copy(&self, incoming: &Version, row: StoredRow, shared: usize) -> Result<()> {
        let tables = self.family.tables();
        // A banquet has one game in each place; another for the same place stands on its own.
        let place = ["banquet", "stage", "table_number", "key"].map(|column| row.value(column));
        let row = if sql!("place_is_taken").exists(self.ours, place)? { row.with("banquet", Value::Null) } else { row };
        let key = row.put(self.ours, tables.games)?;
        self.copy_seats(&incoming.row, key)?;
        let events = incoming.log[shared..].iter().map(|event| event.clone().with("game", key));
        StoredRow::put_all(self.ours, tables.events, events)?;
        readable::check(self.ours, self.family, key)
    }

    fn copy_seats(&self, their_game: &StoredRow, key: i64) -> Result<()> {
        // Those who joined later are as their log has them.
        sql!("remove_late_seats").of(self.family).run(self.ours, (key, their_game.value("start_seats")))?;
        let seats = |db, game: Value| sql!("seats").of(self.family).all(db, [game], StoredRow::read);
        let our_seats = seats(self.ours, key.into())?;
        for (index, seat) in seats(self.theirs, their_game.value("key"))?.into_iter().enumerate() {
            let seat = match our_seats.get(index) {
                Some(own) => seat.with_columns_of(own, &["name", "person"]),
                None => self.people.translate(seat, "person")?,
            };
            seat.with("game", key).put(self.ours, self.family.tables().seats)?;
        }
        Ok(())
    }

    fn take_newer_title(&self, incoming: &Version, own: &Version) -> Result<()> {
        let values = [incoming.row.value("title"), incoming.row.value("edited_at"), own.row.value("key")];
        match self.family {
            Family::Bobing => sql!("take_newer_title").run(self.ours, values),
            Family::Cards => Ok(()),
        }
    }
}
