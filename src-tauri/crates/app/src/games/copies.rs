//! Of copies of a game that went differently on two computers, all are kept and one counts. Which one follows from
//! the copies alone, so computers that have the same ones agree.

use std::{cmp::Reverse, collections::BTreeMap};

use rusqlite::{Connection, Row};

use super::key_of;
use crate::{
    App, Error, Result,
    edge::clock,
    store::{Family, columns, sql},
};

/// A copy's id is the first game's, `~`, and a suffix.
pub(crate) fn origin(id: &str) -> &str {
    id.split('~').next().unwrap_or_default()
}

struct GameCopy {
    key: i64,
    id: String,
    /// A banquet's stage and table. Copies in one place are rivals, whatever their ids.
    place: Option<(u32, u32)>,
    /// Of a final. All games of one draw count, or none.
    draw: Option<String>,
    /// The banquet's seating has such a table.
    fits: bool,
    is_deleted: bool,
    is_played: bool,
    was_set_aside: bool,
    chosen_at: i64,
    typed_at: Option<i64>,
    started_at: i64,
    revision: u32,
}

impl GameCopy {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            key: row.get("key")?,
            id: row.get("id")?,
            place: row.get::<_, Option<u32>>("stage")?.zip(row.get("table_number")?),
            draw: row.get("draw")?,
            fits: row.get("fits")?,
            is_deleted: row.get("is_deleted")?,
            is_played: row.get("played")?,
            was_set_aside: row.get("set_aside")?,
            chosen_at: row.get("chosen_at")?,
            typed_at: row.get("typed_at")?,
            started_at: row.get("started_at")?,
            revision: row.get("revision")?,
        })
    }

    /// A game and all that could count in its stead.
    fn around(db: &Connection, family: Family, game: i64) -> Result<Vec<Self>> {
        let id: String = sql!("id").of(family).one(db, [game], columns::value)?;
        match family {
            Family::Bobing => sql!("copies", "around_game").all(db, (game, origin(&id)), Self::from_row),
            Family::Cards => sql!("card_copies").all(db, [origin(&id)], Self::from_row),
        }
    }

    /// The host's choice, then the later sheet, then the longer log.
    fn claim(&self) -> impl Ord {
        (self.chosen_at, self.typed_at, self.revision, Reverse(&self.id))
    }

    fn is_rival_of(&self, other: &Self) -> bool {
        self.key != other.key && self.place == other.place && !self.is_deleted && !other.is_deleted
    }
}

/// Among the draws of a final that were not discarded: the host's choice, then one that was played, then the later.
fn counting_draw(copies: &[GameCopy]) -> Option<&str> {
    let mut draws: BTreeMap<&str, Vec<&GameCopy>> = BTreeMap::new();
    for copy in copies {
        copy.draw.as_deref().inspect(|draw| draws.entry(draw).or_default().push(copy));
    }
    let is_whole = |games: &[&GameCopy]| {
        games.iter().all(|game| games.iter().any(|other| other.place == game.place && !other.is_deleted))
    };
    let claim = |games: &[&GameCopy]| {
        let latest = |time: fn(&&GameCopy) -> i64| games.iter().map(time).max();
        (latest(|game| game.chosen_at), games.iter().any(|game| game.is_played), latest(|game| game.started_at))
    };
    draws.into_iter().filter(|(_, games)| is_whole(games)).max_by_key(|(_, games)| claim(games)).map(|(draw, _)| draw)
}

/// Returns those that are newly set aside.
fn decide(db: &Connection, family: Family, copies: &[GameCopy]) -> Result<Vec<i64>> {
    let draw = counting_draw(copies);
    let may_count =
        |copy: &GameCopy| !copy.is_deleted && copy.fits && (copy.draw.is_none() || copy.draw.as_deref() == draw);
    let mut places: BTreeMap<_, Vec<&GameCopy>> = BTreeMap::new();
    copies.iter().for_each(|copy| places.entry(copy.place).or_default().push(copy));

    let mut newly_set_aside = Vec::new();
    for mut rivals in places.into_values() {
        // The one that counts is saved last, as a banquet has room for one game in each place.
        rivals.sort_by_key(|copy| (may_count(copy), copy.claim()));
        let counting = rivals.last().filter(|copy| may_count(copy)).map(|copy| copy.key);
        // A seating that lost and was never played is nothing to keep in view.
        let is_shown = |copy: &GameCopy| {
            !copy.is_deleted && (copy.is_played || copy.place.is_none() || counting == Some(copy.key))
        };
        let shown = rivals.iter().filter(|copy| is_shown(copy)).count() as u32;
        for copy in &rivals {
            let (counts, is_shown) = (counting == Some(copy.key), is_shown(copy));
            let set_aside = is_shown && !counts;
            let others = if is_shown { shown - 1 } else { 0 };
            match family {
                Family::Bobing => sql!("save_standing").run(db, (copy.key, set_aside, others, counts, is_shown))?,
                Family::Cards => sql!("save_card_standing").run(db, (copy.key, set_aside, others))?,
            }
            if set_aside && !copy.was_set_aside {
                newly_set_aside.push(copy.key);
            }
        }
    }
    Ok(newly_set_aside)
}

/// Works out which of a game and its rivals counts, and which are in the bin. Returns those newly set aside.
pub(crate) fn recount(db: &Connection, family: Family, game: i64) -> Result<Vec<i64>> {
    decide(db, family, &GameCopy::around(db, family, game)?)
}

pub(crate) fn recount_banquet(db: &Connection, banquet: i64) -> Result<Vec<i64>> {
    decide(db, Family::Bobing, &sql!("copies", "of_banquet").all(db, [banquet], GameCopy::from_row)?)
}

/// The copies that are set aside in favour of this one.
pub(super) fn behind(db: &Connection, family: Family, game: i64) -> Result<Vec<i64>> {
    let copies = GameCopy::around(db, family, game)?;
    let counting = copies.iter().find(|copy| copy.key == game && !copy.was_set_aside);
    Ok(copies.iter().filter(|copy| counting.is_some_and(|own| copy.is_rival_of(own))).map(|copy| copy.key).collect())
}

impl App {
    /// The ids of a game's other copies. The one that counts is first.
    pub fn game_rivals(&self, id: &str) -> Result<Vec<String>> {
        self.rival_copies(Family::Bobing, id)
    }

    pub fn card_game_rivals(&self, id: &str) -> Result<Vec<String>> {
        self.rival_copies(Family::Cards, id)
    }

    pub(super) fn rival_copies(&self, family: Family, id: &str) -> Result<Vec<String>> {
        self.store.read(|db| {
            let key = key_of(db, family, id)?;
            let mut copies = GameCopy::around(db, family, key)?;
            copies.sort_by(|a, b| (a.was_set_aside, &a.id).cmp(&(b.was_set_aside, &b.id)));
            let own = copies.iter().find(|copy| copy.key == key);
            let rivals = copies.iter().filter(|copy| own.is_some_and(|own| copy.is_rival_of(own)));
            Ok(rivals.map(|copy| copy.id.clone()).collect())
        })
    }

    pub(super) fn count_copy(&self, family: Family, id: &str) -> Result<()> {
        self.store.write(|db| {
            let key = key_of(db, family, id)?;
            super::refuse_if_binned(db, family, key)?;
            let last_choice = GameCopy::around(db, family, key)?.iter().map(|copy| copy.chosen_at).max();
            sql!("choose").of(family).run(db, (clock::now_ms().max(last_choice.unwrap_or(0) + 1), key))?;
            recount(db, family, key)?;
            let stays_aside =
                GameCopy::around(db, family, key)?.iter().any(|copy| copy.key == key && copy.was_set_aside);
            if stays_aside { Err(Error::CopyHasNoPlace) } else { Ok(()) }
        })
    }
}
