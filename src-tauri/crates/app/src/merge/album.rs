//! Notes, and which photographs belong where. The later edit wins. The photographs' bytes are the keeper's to bring.

use rusqlite::Connection;

use super::{
    Doubt, MergeReport, MergedThing, Merging, in_turns,
    rows::{Cell, Edit, StoredRow},
};
use crate::{
    Result,
    store::{Store, sql},
};

const NOTE: Edit = &["edited_at", "note"];
const REMOVAL: Edit = &["edited_at", "removed"];
const COVER: Edit = &["chosen_at"];

pub(super) fn merge(theirs: &Connection, ours: &Store, report: &mut MergeReport) -> Result<()> {
    let notes = StoredRow::all(theirs, &sql!("album_notes"), [])?;
    in_turns(ours, notes, |db, note| take_note(db, &note, report), |_| Ok(()))?;
    let photos = StoredRow::all(theirs, &sql!("album_photos"), [])?;
    in_turns(ours, photos, |db, photo| take_photo(db, &photo, report), |_| Ok(()))
}

fn take_note(ours: &Connection, note: &StoredRow, report: &mut MergeReport) -> Result<()> {
    let known = StoredRow::all(ours, &sql!("album_notes", "with_subject"), [note.cell("subject")])?.pop();
    if known.as_ref().is_some_and(|known| known.cells(NOTE) >= note.cells(NOTE)) {
        return Ok(());
    }
    note.put(ours, "album_notes")?;
    let before: String = known.map_or(Ok(String::new()), |known| known.get("note"))?;
    let now: String = note.get("note")?;
    let change = match (before.as_str(), now.as_str()) {
        (before, now) if before == now => return Ok(()),
        ("", _) => Merging::Added,
        (_, "") => Merging::Deleted,
        _ => Merging::Edited,
    };
    if tell(ours, note.cell("subject"), MergedThing::Note, change, report)? && !now.contains(&before) {
        report.note_loss(Doubt::ReplacedNote, before);
    }
    Ok(())
}

fn take_photo(ours: &Connection, photo: &StoredRow, report: &mut MergeReport) -> Result<()> {
    let place = [photo.cell("subject"), photo.cell("photo")];
    let known = StoredRow::all(ours, &sql!("album_photos", "with_subject", "and_photo"), place)?.pop();
    let mut merged = known.clone().unwrap_or_else(|| photo.clone());
    merged.take_later(photo, REMOVAL);
    merged.take_earlier(photo, "added_at");
    let is_new_cover = merged.take_later(photo, COVER);
    if known.as_ref() == Some(&merged) {
        return Ok(());
    }
    merged.put(ours, "album_photos")?;
    let was_removed = known.map(|known| known.get("removed")).transpose()?;
    let change = Merging::of_bin(was_removed, merged.get("removed")?).or(is_new_cover.then_some(Merging::Edited));
    let news = change.filter(|&change| change != Merging::AddedToBin);
    news.map_or(Ok(()), |change| tell(ours, photo.cell("subject"), MergedThing::Photo, change, report).map(drop))
}

/// The report names the game or banquet that it belongs to. Returns whether there is one.
fn tell(
    db: &Connection,
    subject: &Cell,
    thing: MergedThing,
    change: Merging,
    report: &mut MergeReport,
) -> Result<bool> {
    let owner = StoredRow::all(db, &sql!("album_subject"), [subject])?.pop();
    owner.map_or(Ok(false), |owner| report.note(thing, change, &owner).map(|()| true))
}
