//! Who is who. Only each person's own name and the links between people are entered. The rest is worked out from
//! those, so a merge can be undone, and computers that have the same links agree.

use std::{cmp::Reverse, collections::HashMap};

use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Result,
    edge::clock,
    store::{Family, columns, sql},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LinkKind {
    /// Each keeps their name.
    Merge,
    /// They share one name.
    Spelling,
    /// As `Spelling`, made when two histories each had one person of that name.
    Match,
}

pub(crate) struct Link {
    pub(super) from: i64,
    pub(super) into: i64,
    pub(super) kind: LinkKind,
}

impl Link {
    /// In the order in which they are applied.
    pub(crate) fn standing(db: &Connection) -> Result<Vec<Self>> {
        sql!("links")
            .all(db, [], |row| Ok(Self { from: row.get(0)?, into: row.get(1)?, kind: columns::word(row, "kind")? }))
    }
}

/// People in groups, each led by the one that the others were merged into.
#[derive(Default)]
pub(super) struct Groups(HashMap<i64, i64>);

impl Groups {
    pub(super) fn leader(&self, mut key: i64) -> i64 {
        while let Some(&next) = self.0.get(&key) {
            key = next;
        }
        key
    }

    pub(super) fn join(&mut self, link: &Link) {
        let (from, into) = (self.leader(link.from), self.leader(link.into));
        if from != into {
            self.0.insert(from, into);
        }
    }
}

struct Named {
    key: i64,
    own_name: String,
    edited_at: i64,
    shown: (String, Option<i64>),
}

impl Named {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self { key: row.get(0)?, own_name: row.get(1)?, edited_at: row.get(2)?, shown: (row.get(3)?, row.get(4)?) })
    }
}

/// A match gives way to anything that a person has said about the two.
pub(crate) fn link(db: &Connection, from_id: &str, into_id: &str, kind: LinkKind) -> Result<()> {
    let now = (kind != LinkKind::Match).then(clock::now_ms);
    sql!("link").run(db, (from_id, into_id, columns::word_for(kind), now))
}

/// Brings everyone's shown name, who they are merged into, and their seats in line with what was entered.
pub(crate) fn settle(db: &Connection) -> Result<()> {
    let (mut persons, mut spellings) = (Groups::default(), Groups::default());
    for link in Link::standing(db)? {
        persons.join(&link);
        if link.kind != LinkKind::Merge {
            spellings.join(&link);
        }
    }
    let people = sql!("linked_or_renamed").all(db, [], Named::from_row)?;
    let mut latest_names = HashMap::new();
    for person in &people {
        let own = (person.edited_at, Reverse(&person.own_name));
        let latest = latest_names.entry(spellings.leader(person.key)).or_insert(own);
        *latest = own.max(*latest);
    }
    for person in &people {
        let (_, Reverse(name)) = latest_names[&spellings.leader(person.key)];
        let merged_into = Some(persons.leader(person.key)).filter(|&leader| leader != person.key);
        if (name, merged_into) != (&person.shown.0, person.shown.1) {
            sql!("show_as").run(db, (name, columns::name_key(name), merged_into, person.key))?;
            for family in Family::ALL {
                sql!("settle_seats", "of_own_person").of(family).run(db, [person.key])?;
            }
        }
    }
    Ok(())
}

/// Works out the names and people of a game's seats from what was entered.
pub(crate) fn settle_seats(db: &Connection, family: Family, game: i64) -> Result<()> {
    sql!("settle_seats", "of_game").of(family).run(db, [game])
}
