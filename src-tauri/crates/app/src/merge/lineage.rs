//! Two computers' versions of one game become one set: those that no other covers, with the latest of every edit.

use std::cmp::Reverse;

use super::{
    rows::{Cell, Edit, StoredRow},
    version::{BIN, GAME_EDITS, PLACE, SEAT_EDITS, Version},
};
use crate::games;

pub(super) fn join(mut ours: Vec<Version>, mut theirs: Vec<Version>) -> Vec<Version> {
    share_places(&mut ours, &mut theirs);
    let mut all = without_doubles(ours);
    all.extend(without_doubles(theirs));
    let (mut kept, covered) = split_off_covered(all);
    for version in covered {
        let mut heirs: Vec<&mut Version> = kept.iter_mut().filter(|heir| heir.covers(&version)).collect();
        if let Some(heir) = heirs.iter_mut().find(|heir| heir.key.is_none()) {
            heir.key = version.key;
        }
        heirs.retain(|heir| heir.origin() == version.origin());
        bequeath(&version, &mut heirs);
    }
    tell_apart(&mut kept);
    kept
}

/// Earlier releases took a game's place from it when it was discarded or had a rival.
fn share_places(ours: &mut [Version], theirs: &mut [Version]) {
    let placed = ours.iter().chain(&*theirs).filter(|version| version.is_placed());
    let places: Vec<(String, StoredRow)> =
        placed.map(|version| (version.origin().to_owned(), version.row.clone())).collect();
    for version in ours.iter_mut().chain(theirs) {
        let own = places.iter().filter(|(origin, _)| origin == version.origin()).map(|(_, row)| row);
        if let Some(row) = own.max_by_key(|row| row.cells(PLACE)) {
            version.row.copy_from(row, PLACE);
        }
    }
}

/// Of two that cover each other, the first is kept.
fn split_off_covered(all: Vec<Version>) -> (Vec<Version>, Vec<Version>) {
    let (mut kept, mut covered): (Vec<Version>, Vec<Version>) = Default::default();
    for version in all {
        if kept.iter().any(|own| own.covers(&version)) {
            covered.push(version);
        } else {
            covered.extend(kept.extract_if(.., |own| version.covers(own)));
            kept.push(version);
        }
    }
    (kept, covered)
}

/// One computer may have two copies of which one covers the other. Deleting one of those did not delete the game.
fn without_doubles(versions: Vec<Version>) -> Vec<Version> {
    let (mut kept, doubles) = split_off_covered(versions);
    for double in doubles.iter().filter(|double| !double.is_deleted()) {
        for heir in kept.iter_mut().filter(|heir| heir.is_deleted() && heir.covers(double)) {
            let deleted = heir.row.get::<i64>(BIN[0]).ok();
            heir.row.set(BIN[0], deleted.map(|at| at + 1));
            heir.row.set(BIN[1], None);
        }
    }
    kept
}

fn bequeath(version: &Version, heirs: &mut [&mut Version]) {
    for edit in GAME_EDITS {
        // Whoever discards a final that nobody has played does not mean the one played elsewhere.
        let is_meant = |heir: &Version| edit != BIN || !version.is_unplayed() || heir.is_unplayed();
        pass_on(&version.row, heirs.iter_mut().filter(|heir| is_meant(heir)).map(|heir| &mut heir.row).collect(), edit);
    }
    for (seat, row) in version.seats.iter().enumerate() {
        // At a banquet, an heir may have another latecomer in this seat.
        let is_latecomer = Cell::Integer(seat as i64) >= *version.row.cell("start_seats");
        let is_known = !(version.is_unplayed() && is_latecomer) || *row.cell("guest") != Cell::Null;
        let is_same = |own: &&mut StoredRow| is_known && own.cell("guest") == row.cell("guest");
        for edit in SEAT_EDITS {
            pass_on(row, heirs.iter_mut().filter_map(|heir| heir.seats.get_mut(seat)).filter(is_same).collect(), edit);
        }
    }
    heirs.iter_mut().for_each(|heir| heir.row.take_earlier(&version.row, "started_at"));
}

/// An edit that one heir has already was made to that copy, and not to all.
fn pass_on(edited: &StoredRow, heirs: Vec<&mut StoredRow>, edit: Edit) {
    if heirs.iter().all(|heir| heir.cells(edit) < edited.cells(edit)) {
        heirs.into_iter().for_each(|heir| heir.copy_from(edited, edit));
    }
}

/// Of copies with one id, the one with the best claim to count keeps it, or else the one that was played first.
fn tell_apart(versions: &mut [Version]) {
    if versions.len() < 2 {
        return;
    }
    versions.sort_by_cached_key(|version| {
        let claim: Vec<Cell> = version.row.cells(&["chosen_at", "typed_at", "revision"]).into_iter().cloned().collect();
        (Reverse(claim), version.log.last().map(|event| event.cell("at").clone()), fingerprint(version))
    });
    for index in 1..versions.len() {
        while versions[..index].iter().any(|version| version.id() == versions[index].id()) {
            let id = format!("{}~{}", versions[index].id(), &fingerprint(&versions[index])[..8]);
            versions[index].row.set("id", Cell::Text(id));
        }
    }
}

fn fingerprint(version: &Version) -> String {
    let log: Vec<Vec<&Cell>> = version.log.iter().map(|event| event.cells_except(&[]).collect()).collect();
    games::id_for((log, version.result()))
}
