//! Renaming people, making two of them one, and undoing that.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    LinkKind, Person,
    identify::people_named,
    link,
    links::{Groups, Link},
    person_key, settle,
};
use crate::{
    App, Error, Result,
    edge::clock,
    store::{columns, sql},
    text,
};

/// Someone who was made one with a person, and can be separated again.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct MergedPerson {
    person_id: String,
    /// What they would be called again.
    name: String,
    kind: LinkKind,
}

fn id_and_name(db: &Connection, key: i64) -> Result<(String, String)> {
    sql!("person").one(db, [key], |row| Ok(row.try_into()?))
}

/// Each link that made two groups one, under the leader of the group that it brought in, with the groups before it.
fn walk_merges(links: &[Link], mut visit: impl FnMut(i64, &Link, &Groups) -> Result<()>) -> Result<Groups> {
    let mut groups = Groups::default();
    for link in links {
        if groups.leader(link.from) != groups.leader(link.into) {
            visit(groups.leader(link.from), link, &groups)?;
            groups.join(link);
        }
    }
    Ok(groups)
}

impl App {
    /// Also corrects the games where they played under the old name. Other names of theirs stay.
    pub fn rename_person(&self, id: &str, name: &str) -> Result<Person> {
        let name = text::name(name)?.ok_or(Error::EmptyName)?;
        self.store.write(|db| {
            let key = person_key(db, id)?;
            sql!("rename").run(db, (key, &name, clock::now_ms(), key))?;
            settle(db)
        })?;
        self.person(id)
    }

    /// Makes two people one. Each game keeps the name used in it, and either name finds them.
    pub fn merge_people(&self, from_id: &str, into_id: &str) -> Result<Person> {
        self.make_one(from_id, into_id, false)
    }

    pub(super) fn make_one(&self, from_id: &str, into_id: &str, correct_games: bool) -> Result<Person> {
        self.store.write(|db| {
            let (from, into) = (person_key(db, from_id)?, person_key(db, into_id)?);
            if from == into {
                return Ok(());
            }
            let ((from_id, old_name), (into_id, name)) = (id_and_name(db, from)?, id_and_name(db, into)?);
            let kind = if correct_games || old_name == name { LinkKind::Spelling } else { LinkKind::Merge };
            if kind == LinkKind::Spelling {
                sql!("rename").run(db, (into, &name, clock::now_ms(), from))?;
            }
            link(db, &from_id, &into_id, kind)?;
            settle(db)
        })?;
        self.person(into_id)
    }

    /// The latest first.
    pub(super) fn merged_people(&self, id: &str) -> Result<Vec<MergedPerson>> {
        self.store.read(|db| {
            let mut merges = Vec::new();
            let groups = walk_merges(&Link::standing(db)?, |key, link, _| {
                merges.push((key, link.kind));
                Ok(())
            })?;
            let main = person_key(db, id)?;
            let describe = |(key, kind)| {
                sql!("own_name")
                    .one(db, [key], |row| Ok(MergedPerson { person_id: row.get(0)?, name: row.get(1)?, kind }))
            };
            merges.into_iter().rev().filter(|&(key, _)| groups.leader(key) == main).map(describe).collect()
        })
    }

    /// They take along those who were merged into them, and the games played under their names since.
    pub(super) fn separate_person(&self, id: &str) -> Result<Person> {
        self.store.write(|db| {
            let own = sql!("own_key").first(db, [id], columns::value::<i64>)?;
            let links = Link::standing(db)?;
            walk_merges(&links, |key, _, before| {
                if Some(key) != own {
                    return Ok(());
                }
                let goes = |person: i64| before.leader(person) == key;
                let mut ties = links.iter().filter(|link| goes(link.from) != goes(link.into));
                ties.try_for_each(|tie| sql!("unlink").run(db, (tie.from, tie.into, clock::now_ms())))
            })?;
            settle(db)
        })?;
        self.person(id)
    }

    pub(super) fn people_named(&self, name: &str) -> Result<Vec<Person>> {
        let ids = self.store.read(|db| {
            people_named(db, &text::tidy(name))?
                .iter()
                .map(|bearer| Ok(id_and_name(db, bearer.key)?.0))
                .collect::<Result<Vec<_>>>()
        })?;
        ids.iter().map(|id| self.person(id)).collect()
    }
}
