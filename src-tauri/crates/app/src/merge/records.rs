//! What is entered during a banquet: changes to guests and tables, lucky draws, and ticks at the prize desk.
//! Each row merges on its own, and the later edit wins.

use rusqlite::{Connection, params_from_iter};

use super::{MergeReport, MergedThing, Merging, banquets, in_turns, rows::StoredRow};
use crate::{
    Result, banquet,
    store::{Sql, Store, sql},
};

struct Kind {
    table: &'static str,
    thing: MergedThing,
    of_banquet: Sql,
    with_key: Sql,
    /// These columns come first in the table, and `edited_at` next.
    key: &'static [&'static str],
}

const NUMBERED: &[&str] = &["banquet", "number"];
const KINDS: [Kind; 4] = [
    Kind {
        table: "guest_changes",
        thing: MergedThing::Guests,
        of_banquet: sql!("guest_changes"),
        with_key: sql!("guest_changes", "and_number"),
        key: NUMBERED,
    },
    Kind {
        table: "table_details",
        thing: MergedThing::Tables,
        of_banquet: sql!("table_details"),
        with_key: sql!("table_details", "and_number"),
        key: NUMBERED,
    },
    Kind {
        table: "lucky_draws",
        thing: MergedThing::LuckyDraw,
        of_banquet: sql!("lucky_draws"),
        with_key: sql!("lucky_draws", "and_number"),
        key: NUMBERED,
    },
    Kind {
        table: "collections",
        thing: MergedThing::PrizeDesk,
        of_banquet: sql!("collections"),
        with_key: sql!("collections", "and_number", "and_prize"),
        key: &["banquet", "number", "prize"],
    },
];

/// Follows the banquets and their games.
pub(super) fn merge(theirs: &Connection, ours: &Store, report: &mut MergeReport) -> Result<()> {
    for their_banquet in StoredRow::all(theirs, &sql!("banquets"), [])? {
        let Some(own) = ours.read(|db| banquets::find(db, their_banquet.cell("id")))? else { continue };
        let key = own.get("key")?;
        let is_new = report.changes.iter().any(|noted| {
            matches!(noted.change, Merging::Added | Merging::AddedToBin) && own.get("id").as_ref() == Ok(&noted.id)
        });
        for kind in &KINDS {
            let rows = StoredRow::all(theirs, &kind.of_banquet, [their_banquet.cell("key")])?;
            let mut has_news = false;
            let take = |db: &Connection, row: StoredRow| {
                has_news |= kind.take(db, &row.with("banquet", Some(key)))?;
                Ok(())
            };
            in_turns(ours, rows, take, |_| Ok(()))?;
            if has_news && !is_new {
                report.note(kind.thing, Merging::Edited, &own)?;
            }
        }
        ours.write(|db| banquet::retitle_games(db, key))?;
    }
    Ok(())
}

impl Kind {
    /// Whether it was later than ours.
    fn take(&self, ours: &Connection, row: &StoredRow) -> Result<bool> {
        let known = StoredRow::all(ours, &self.with_key, params_from_iter(row.cells(self.key)))?.pop();
        let is_later = known.is_none_or(|known| row.cells_except(self.key).gt(known.cells_except(self.key)));
        if is_later {
            row.put(ours, self.table)?;
        }
        Ok(is_later)
    }
}
