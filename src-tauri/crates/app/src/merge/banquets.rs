//! Prize lists and banquets: the one edited later wins, but a seating that is in play stays.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::{
    Doubt, MergeReport, MergedThing, Merging, in_turns,
    rows::{Cell, Edit, StoredRow},
};
use crate::{
    Result, banquet, games,
    store::{Family, Store, sql},
};

const LIST: Edit = &["edited_at", "binned_at", "name", "items", "rules"];
const BIN: Edit = &["bin_edited_at", "binned_at"];
const DETAILS: [Edit; 6] = [
    &["named_at", "title"],
    &["dated_at", "played_on"],
    &["priced_at", "items"],
    &["hosted_at", "organisation", "picture"],
    &["budgeted_at", "currency", "budget", "final_prizes"],
    &["kept_at", "kept_final"],
];

/// All else is the seating and the terms, which are taken whole.
fn beside_the_seating() -> Vec<&'static str> {
    [&["key", "created_at"], BIN, &DETAILS.concat()].concat()
}

pub(super) fn find(db: &Connection, id: &Cell) -> Result<Option<StoredRow>> {
    Ok(StoredRow::all(db, &sql!("banquets", "with_id"), [id])?.pop())
}

pub(super) fn merge(theirs: &Connection, ours: &Store, report: &mut MergeReport) -> Result<()> {
    let lists = StoredRow::all(theirs, &sql!("prize_lists"), [])?;
    in_turns(ours, lists, |db, list| take_list(db, list, report), |_| Ok(()))?;
    let banquets = StoredRow::all(theirs, &sql!("banquets"), [])?;
    in_turns(ours, banquets, |db, row| take_banquet(db, Seating::load(theirs, row)?, report), |_| Ok(()))
}

fn is_binned(row: &StoredRow) -> bool {
    *row.cell("binned_at") != Cell::Null
}

fn take_list(ours: &Connection, list: StoredRow, report: &mut MergeReport) -> Result<()> {
    let known = StoredRow::all(ours, &sql!("prize_lists", "with_id"), [list.cell("id")])?.pop();
    if known.as_ref().is_some_and(|known| known.cells(LIST) >= list.cells(LIST)) {
        return Ok(());
    }
    let change = Merging::of_bin(known.as_ref().map(is_binned), is_binned(&list));
    report.note(MergedThing::PrizeList, change.unwrap_or(Merging::Edited), &list)?;
    list.with("key", known.map(|known| known.get("key")).transpose()?).put(ours, "prize_lists").map(drop)
}

struct Seating {
    row: StoredRow,
    guests: Vec<StoredRow>,
    is_played: bool,
}

impl Seating {
    fn load(db: &Connection, row: StoredRow) -> Result<Self> {
        let key = [row.cell("key")];
        Ok(Self {
            guests: StoredRow::all(db, &sql!("guests"), key)?,
            is_played: sql!("seating_is_played").exists(db, key)?,
            row,
        })
    }

    fn content(&self) -> Vec<&Cell> {
        let guests = self.guests.iter().flat_map(|guest| guest.cells_except(&["banquet"]));
        let beside = beside_the_seating();
        self.row.cells_except(&beside).chain(guests).collect()
    }

    fn guests_missing_from(&self, other: &Self) -> Result<Vec<String>> {
        let kept: BTreeSet<&Cell> = other.guests.iter().map(|guest| guest.cell("name")).collect();
        self.guests.iter().filter(|guest| !kept.contains(guest.cell("name"))).map(|guest| guest.get("name")).collect()
    }

    fn outranks(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|seating| seating.row.cells(&["reopened_at", "started", "edited_at"]));
        // One seating is the same on both, whichever played it.
        let is_same = own == others;
        (self.is_played && !is_same, own, self.content()) > (other.is_played && !is_same, others, other.content())
    }
}

fn take_banquet(ours: &Connection, incoming: Seating, report: &mut MergeReport) -> Result<()> {
    let own = find(ours, incoming.row.cell("id"))?.map(|row| Seating::load(ours, row)).transpose()?;
    let takes_seating = own.as_ref().is_none_or(|own| incoming.outranks(own));
    let dropped = own.as_ref().filter(|_| takes_seating).map(|own| own.guests_missing_from(&incoming)).transpose()?;
    let known = own.map(|own| own.row);
    let mut row = known.clone().filter(|_| !takes_seating).unwrap_or_else(|| incoming.row.clone().with("key", None));
    known.iter().for_each(|known| row.copy_from(known, &beside_the_seating()));
    let has_new_details = DETAILS.map(|edit| row.take_later(&incoming.row, edit)).contains(&true);
    row.take_later(&incoming.row, BIN);
    row.take_earlier(&incoming.row, "created_at");
    if !takes_seating && known.as_ref() == Some(&row) {
        return Ok(());
    }

    let key = row.put(ours, "banquets")?;
    if takes_seating {
        known.as_ref().map(|known| banquet::retire_codes(ours, key, &known.get::<String>("tables")?)).transpose()?;
        sql!("remove_guests").run(ours, [key])?;
        StoredRow::put_all(ours, "guests", incoming.guests.into_iter().map(|guest| guest.with("banquet", Some(key))))?;
    }
    report.set_aside.extend(games::recount_banquet(ours, key)?.into_iter().map(|game| (Family::Bobing, game)));
    let change = Merging::of_bin(known.as_ref().map(is_binned), is_binned(&row));
    let change = change.or((takes_seating || has_new_details).then_some(Merging::Edited));
    change.map(|change| report.note(MergedThing::Banquet, change, &row)).transpose()?;
    if let Some(names) = dropped.filter(|names| !names.is_empty()) {
        report.note_loss(Doubt::DroppedGuests, names.join(", "));
    }
    Ok(())
}
