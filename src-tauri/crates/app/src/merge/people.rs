//! People come first, with their renames and merges, as seats refer to them.

use rusqlite::Connection;

use super::{
    MergeReport, MergedThing, Merging, in_turns,
    rows::{Cell, Edit, StoredRow},
};
use crate::{
    Result,
    people::{self, LinkKind, only_person_named},
    store::{Store, sql},
};

const NAME: Edit = &["edited_at", "own_name"];
const LINK: Edit = &["edited_at", "undone", "kind"];

pub(super) fn find(db: &Connection, id: &Cell) -> Result<Option<StoredRow>> {
    Ok(StoredRow::all(db, &sql!("people", "with_id"), [id])?.pop())
}

pub(super) fn merge(theirs: &Connection, ours: &Store, report: &mut MergeReport) -> Result<()> {
    let all = StoredRow::all(theirs, &sql!("people"), [])?;
    in_turns(ours, all, |db, person| take_person(theirs, db, person, report), people::settle)?;
    let links = StoredRow::all(theirs, &sql!("links"), [])?;
    in_turns(ours, links, |db, link| take_link(db, &link, report), people::settle)
}

fn take_person(theirs: &Connection, ours: &Connection, person: StoredRow, report: &mut MergeReport) -> Result<()> {
    let Some(known) = find(ours, person.cell("id"))? else {
        let (id, namesake): (String, _) = (person.get("id")?, namesake(theirs, ours, &person)?);
        person.with("key", None).with("merged_into", None).put(ours, "people")?;
        // Both computers must make the same link, whichever merges first.
        let link =
            |other: String| people::link(ours, other.as_str().max(&id), other.as_str().min(&id), LinkKind::Match);
        return namesake.map_or(Ok(()), link);
    };
    let mut merged = known.clone();
    merged.take_later(&person, NAME);
    merged.take_earlier(&person, "created_at");
    if merged.cell("own_name") != known.cell("own_name") {
        report.note(MergedThing::Person, Merging::Edited, &merged)?;
    }
    if merged != known {
        merged.put(ours, "people")?;
    }
    Ok(())
}

/// Our person of that name, where it means one person on each side and they have never heard of ours.
fn namesake(theirs: &Connection, ours: &Connection, person: &StoredRow) -> Result<Option<String>> {
    let name: String = person.get("name")?;
    let main = person.get::<Option<i64>>("merged_into")?.unwrap_or(person.get("key")?);
    let Some(own) = only_person_named(ours, &name)? else { return Ok(None) };
    let is_their_only = only_person_named(theirs, &name)?.is_some_and(|only| only.key == main);
    Ok((is_their_only && find(theirs, &Cell::Text(own.id.clone()))?.is_none()).then_some(own.id))
}

fn take_link(ours: &Connection, link: &StoredRow, report: &mut MergeReport) -> Result<()> {
    let known = StoredRow::all(ours, &sql!("link"), [link.cell("person"), link.cell("into_person")])?.pop();
    if known.as_ref().is_some_and(|known| known.cells(LINK) >= link.cells(LINK)) {
        return Ok(());
    }
    link.put(ours, "person_links")?;
    let (was_apart, is_apart): (bool, bool) =
        (known.map_or(Ok(true), |known| known.get("undone"))?, link.get("undone")?);
    let is_news = was_apart != is_apart && (is_apart || link.get::<String>("kind")? != "match");
    let person = find(ours, link.cell("person"))?.filter(|_| is_news);
    let change = if is_apart { Merging::Separated } else { Merging::Merged };
    person.map_or(Ok(()), |person| report.note(MergedThing::Person, change, &person))
}
