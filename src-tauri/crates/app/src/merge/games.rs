//! Finding each of their games among ours, and storing what the two come to.

use std::collections::{BTreeSet, HashSet};

use rusqlite::{Connection, params_from_iter};

use super::{
    Doubt, MergeReport, MergedThing, Merging, banquets, in_turns, lineage, people,
    rows::{Cell, StoredRow},
    version::{PLACE, Version},
};
use crate::{
    Result, games,
    people::settle_seats,
    store::{Family, Store, columns, sql},
};

pub(super) fn merge(theirs: &Connection, ours: &Store, family: Family, report: &mut MergeReport) -> Result<()> {
    let keys = sql!("game_keys").of(family).all(theirs, [], columns::value)?;
    let mut done = HashSet::new();
    let take = |ours: &Connection, key: i64| {
        if done.contains(&key) {
            return Ok(());
        }
        let mut incoming = vec![Version::load(theirs, family, key)?];
        for other in relatives(theirs, family, &incoming)?.into_iter().filter(|&other| other != key) {
            incoming.push(Version::load(theirs, family, other)?);
        }
        done.extend(incoming.iter_mut().filter_map(|version| version.key.take()));
        Target { db: ours, family }.take(incoming, report)
    };
    in_turns(ours, keys, take, |_| Ok(()))
}

/// The keys of all games that are copies of these, or have the same place at a banquet.
fn relatives(db: &Connection, family: Family, versions: &[Version]) -> Result<BTreeSet<i64>> {
    let mut keys = BTreeSet::new();
    for version in versions {
        keys.extend(sql!("versions").of(family).all(db, [version.origin()], columns::value::<i64>)?);
        if version.is_placed() {
            let place = params_from_iter(version.row.cells(&PLACE[..4]));
            keys.extend(sql!("games_in_place").all(db, place, columns::value::<i64>)?);
        }
    }
    Ok(keys)
}

struct Target<'a> {
    db: &'a Connection,
    family: Family,
}

impl Target<'_> {
    fn take(&self, incoming: Vec<Version>, report: &mut MergeReport) -> Result<()> {
        let Self { db, family } = *self;
        let load = |key| Version::load(db, family, key);
        let own: Vec<Version> = relatives(db, family, &incoming)?.into_iter().map(load).collect::<Result<_>>()?;
        let (offered, noted_before) = (incoming.len(), report.changes.len());
        let mut merged = lineage::join(own.clone(), incoming);

        for gone in own.iter().filter(|old| merged.iter().all(|version| version.key != old.key)) {
            self.remove(gone.key)?;
        }
        let kept: Vec<i64> = merged.iter().filter_map(|version| version.key).collect();
        let touched = if kept.len() < own.len() { kept } else { Vec::new() };
        merged.retain(|version| !own.contains(version));
        for version in &merged {
            // Copies may trade ids.
            sql!("free_id").of(family).run(db, [version.key])?;
        }
        let before = |version: &Version| own.iter().find(|old| old.key == version.key);
        let keys = merged.iter().map(|version| self.save(version, before(version))).collect::<Result<Vec<_>>>()?;

        for key in touched.into_iter().chain(keys.iter().copied()) {
            report.set_aside.extend(games::recount(db, family, key)?.into_iter().map(|key| (family, key)));
        }
        for (version, key) in merged.iter().zip(keys) {
            let change = match before(version) {
                Some(old) => difference(old, version),
                None if sql!("is_binned").of(family).exists(db, [key])? => Some(Merging::AddedToBin),
                None => Some(if own.is_empty() { Merging::Added } else { Merging::Diverged }),
            };
            change.map(|change| report.note(self.thing(version), change, &version.row)).transpose()?;
            if let (Some(old), Some(Merging::Extended)) = (before(version), change)
                && old.row.cell("by_hand") == &Cell::Integer(1)
            {
                report.note_loss(Doubt::ReplacedResult, typed_result(old)?);
            }
        }
        report.unchanged += offered.saturating_sub(report.changes.len() - noted_before) as u32;
        Ok(())
    }

    fn thing(&self, version: &Version) -> MergedThing {
        match self.family {
            Family::Cards => MergedThing::CardGame,
            Family::Bobing if version.is_placed() => MergedThing::BanquetGame,
            Family::Bobing => MergedThing::Game,
        }
    }

    /// Another version holds all of it.
    fn remove(&self, key: Option<i64>) -> Result<()> {
        let Self { db, family } = *self;
        sql!("forget_shown").of(family).run(db, [key])?;
        sql!("remove_events").of(family).run(db, (key, 0))?;
        sql!("remove_seats").of(family).run(db, (key, 0))?;
        sql!("remove_game").of(family).run(db, [key])
    }

    /// Returns its key. Whether it counts is left for a recount.
    fn save(&self, version: &Version, before: Option<&Version>) -> Result<i64> {
        let Self { db, family } = *self;
        let our_key = |row: Option<StoredRow>| row.map_or(Cell::Null, |row| row.cell("key").clone());
        let was_set_aside = sql!("id_if_set_aside").of(family).exists(db, [version.key])?;
        let mut row = version.row.clone().with("key", version.key).with("rivals", Some(0));
        row.set("set_aside", Some(i64::from(was_set_aside)));
        row.set("home_banquet", our_key(banquets::find(db, row.cell("banquet_id"))?));
        let key = row.put(db, family.tables().games)?;

        let seat = |seat: &StoredRow| {
            let person = our_key(people::find(db, seat.cell("person_id"))?);
            Ok(seat.clone().with("game", Some(key)).with("own_person", person))
        };
        sql!("remove_seats").of(family).run(db, (key, version.seats.len() as i64))?;
        StoredRow::put_all(db, family.tables().seats, version.seats.iter().map(seat).collect::<Result<Vec<_>>>()?)?;
        settle_seats(db, family, key)?;

        let shared = before.map_or(0, |old| old.log.iter().zip(&version.log).take_while(|(a, b)| a == b).count());
        sql!("remove_events").of(family).run(db, (key, shared as i64))?;
        let events = version.log[shared..].iter().map(|event| event.clone().with("game", Some(key)));
        StoredRow::put_all(db, family.tables().events, events)?;

        if let Some(old) = before.filter(|old| old.id() != version.id()) {
            sql!("move_phone_seats").run(db, [old.id(), version.id()])?;
            sql!("move_phone_codes").run(db, [old.id(), version.id()])?;
        }
        Ok(key)
    }
}

/// What someone who knew `old` would notice.
fn difference(old: &Version, new: &Version) -> Option<Merging> {
    let shown = |version: &Version| {
        let names = version.seats.iter().map(|seat| seat.cell("given_name"));
        version.row.cells(&["title", "played_on", "year_only"]).into_iter().chain(names).cloned().collect::<Vec<_>>()
    };
    Merging::of_bin(Some(old.is_deleted()), new.is_deleted())
        .or((old.result() != new.result()).then_some(Merging::Extended))
        .or((shown(old) != shown(new)).then_some(Merging::Edited))
}

/// Such as "阿公 444412; 阿嬷, 小明": the champion, and then the others.
fn typed_result(version: &Version) -> Result<String> {
    let names = version.seats.iter().map(|seat| seat.get::<Option<String>>("given_name"));
    let mut names: Vec<String> = names.map(|name| name.map(Option::unwrap_or_default)).collect::<Result<_>>()?;
    let holder = version.row.get::<Option<u16>>("crown_seat")?.map(|seat| names.remove(seat.into()));
    let champion: Vec<String> = holder.into_iter().chain(version.row.get::<Option<String>>("crown_dice")?).collect();
    let parts = [champion.join(" "), names.join(", ")];
    Ok(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; "))
}
