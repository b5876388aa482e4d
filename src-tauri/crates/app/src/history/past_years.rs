//! Earlier years from a notebook: a row each, stored all together or not at all.

use bobing_rules::{Dice, Prizes, RuleSet};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{PastGame, PastPlayer, same_date, spelled_date::SpelledDate};
use crate::{
    App, Error, Result, album, people,
    play::{Game, RememberedThrow},
    store::{columns, sql},
    text,
};

pub(super) const MOST_ROWS: usize = 500;
/// What notebooks say of a year with no game or no champion.
const NOBODY: &str = "没博|沒博|未博|停办|停辦|未办|未辦|没办|沒辦|取消|空缺|从缺|從缺|无|無|无人|無人|没人|沒人|不详|不詳|忘了|\
    none|nobody|no one|no game|not played|cancelled|canceled|vacant|unknown|n/a|-|—|?";

/// A row as it was typed. A blank one is passed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub(crate) struct PastYear {
    /// A year or a date, in any usual spelling.
    pub(super) date: String,
    /// The champion.
    pub(super) name: String,
    /// The known person meant, for where a name alone would not say.
    pub(super) person_id: Option<String>,
    /// Faces, or a name such as 五子登科.
    pub(super) throw: String,
    pub(super) note: String,
}

/// How a row is understood.
#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PastYearCheck {
    played_on: Option<String>,
    year_only: bool,
    dice: Option<Dice>,
    level_name: Option<&'static str>,
    faults: Vec<PastYearFault>,
    /// A stored game that could be the same evening.
    same_as_game: Option<Game>,
    /// An earlier row that could be, counted from 0.
    same_as_row: Option<usize>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct PastYearFault {
    #[ts(type = r#""date" | "name" | "throw" | "note""#)]
    cell: &'static str,
    error: Error,
}

impl PastYearCheck {
    fn unless_faulty<T>(&mut self, cell: &'static str, read: Result<T>) -> Option<T> {
        read.map_err(|error| self.faults.push(PastYearFault { cell, error })).ok()
    }
}

impl PastYear {
    pub(super) fn is_blank(&self) -> bool {
        [&self.date, &self.name, &self.throw, &self.note].iter().all(|cell| cell.trim().is_empty())
    }

    fn read_date(&self) -> Result<SpelledDate> {
        if self.date.trim().is_empty() { Err(Error::EmptyDate) } else { SpelledDate::read(&self.date)?.unless_future() }
    }

    fn read_throw(&self, rules: RuleSet) -> Result<Option<RememberedThrow>> {
        RememberedThrow::read(rules, &self.throw)?.map(|throw| throw.check_wins_title(rules)).transpose()
    }

    /// A name that several people have would make one more of them with each row.
    fn check_name(&self, db: &Connection) -> Result<()> {
        let name = text::name(&self.name)?.ok_or(Error::EmptyName)?;
        if let Some(id) = &self.person_id {
            return people::person_key(db, id).map(drop);
        }
        if NOBODY.split('|').any(|word| word == columns::name_key(&name)) {
            return Err(Error::NobodysName { text: name });
        }
        let is_known = sql!("is_known_name").exists(db, [columns::name_key(&name)])?;
        if is_known && people::only_person_named(db, &name)?.is_none() {
            return Err(Error::WhichPerson { name });
        }
        Ok(())
    }

    fn insert(&self, db: &Connection) -> Result<Game> {
        let champion =
            PastPlayer { name: self.name.clone(), person_id: self.person_id.clone(), prizes: Prizes::default() };
        let (date, dice) = (self.date.clone(), Some(self.throw.clone()));
        let past = PastGame { date, title: None, players: vec![champion], holder: Some(0), dice };
        let game = Game::load(db, past.insert(db)?)?;
        album::set_note(db, &game.id, &self.note)?;
        Ok(game)
    }
}

fn check(db: &Connection, rows: &[PastYear]) -> Result<Vec<PastYearCheck>> {
    if rows.len() > MOST_ROWS {
        return Err(Error::TooManyRows { max: MOST_ROWS });
    }
    let rules = RuleSet::default();
    let dates: Vec<_> = rows.iter().map(PastYear::read_date).collect();
    let check_row = |(index, row): (usize, &PastYear)| {
        let mut check = PastYearCheck::default();
        if row.is_blank() {
            return Ok(check);
        }
        if let Some(date) = check.unless_faulty("date", dates[index].clone()) {
            (check.played_on, check.year_only) = (Some(date.day.to_string()), date.year_only);
            check.same_as_game = same_date::games_on(db, date)?.into_iter().next();
            check.same_as_row =
                dates[..index].iter().position(|other| other.as_ref().is_ok_and(|&own| date.overlaps(own)));
        }
        check.unless_faulty("name", row.check_name(db));
        if let Some(throw) = check.unless_faulty("throw", row.read_throw(rules)).flatten() {
            (check.dice, check.level_name) = (throw.dice, rules.level_name(throw.level));
        }
        check.unless_faulty("note", album::check_note(&row.note));
        Ok(check)
    };
    rows.iter().enumerate().map(check_row).collect()
}

impl App {
    pub(super) fn check_past_years(&self, rows: &[PastYear]) -> Result<Vec<PastYearCheck>> {
        self.store.read(|db| check(db, rows))
    }

    pub(super) fn add_past_years(&self, rows: &[PastYear], allows_second_games: bool) -> Result<Vec<Game>> {
        self.store.write(|db| {
            for (row, check) in (1..).zip(check(db, rows)?) {
                if let Some(fault) = check.faults.first() {
                    return Err(Error::FaultyRow { row, detail: fault.error.to_string() });
                }
                if !allows_second_games && (check.same_as_game.is_some() || check.same_as_row.is_some()) {
                    return Err(Error::SecondGame { row });
                }
            }
            rows.iter().filter(|row| !row.is_blank()).map(|row| row.insert(db)).collect()
        })
    }
}
