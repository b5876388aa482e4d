//! A banquet's games, with only what a glance at a thousand of them needs.

use bobing_rules::{Dice, Level, Prizes, Status};
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{SeatedGuest, StoredBanquet};
use crate::{
    Error, Result, games,
    store::{columns, sql},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stage(pub(crate) u32);

impl Stage {
    pub(crate) const TABLES: Self = Self(0);
    /// Contests over tables' vacant titles.
    pub(crate) const CONTESTS: Self = Self(1);
    /// The final's first round; later ones follow.
    pub(crate) const FINAL: Self = Self(2);
}

/// How far one table or heat has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TableState {
    Waiting,
    Playing,
    /// Time was called on a table that played on paper.
    AwaitsPaper,
    Vacant,
    Done,
    /// All its guests stayed away or moved before it played.
    Empty,
}

impl TableState {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::AwaitsPaper => "awaits-paper",
            Self::Vacant => "vacant",
            Self::Done => "done",
            Self::Empty => "empty",
        }
    }

    pub(crate) fn is_in_play(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing)
    }

    /// Its result is still to come.
    pub(crate) fn is_open(self) -> bool {
        self.is_in_play() || self == Self::AwaitsPaper
    }
}

/// One game and its place in the banquet.
pub(crate) struct Sitting {
    pub(crate) key: i64,
    pub(crate) id: String,
    pub(crate) stage: Stage,
    /// Or a heat's number.
    pub(crate) table: usize,
    pub(crate) state: TableState,
    pub(super) status: Status,
    pub(super) draw: Option<String>,
    pub(super) seats: usize,
    pub(super) start_seats: usize,
    pub(super) rolls: u32,
    pub(super) played: bool,
    pub(super) by_hand: bool,
    pub(crate) only_champion: bool,
    pub(super) has_rivals: bool,
    pub(crate) corrections: u32,
    pub(crate) start_pool: Prizes,
    pub(crate) pool: Prizes,
    pub(crate) champion: Option<Holder>,
}

/// Whoever has a game's title.
pub(crate) struct Holder {
    pub(super) seat: usize,
    pub(crate) name: String,
    pub(super) person_id: Option<String>,
    pub(crate) dice: Option<Dice>,
    pub(super) level: Option<Level>,
}

impl Holder {
    /// A seat with a numbered default has no person.
    pub(super) fn is(&self, name: &str, person_id: Option<&String>) -> bool {
        self.person_id.as_ref().map_or(self.name == name, |own| Some(own) == person_id)
    }
}

impl Sitting {
    fn from_row(row: &Row) -> Result<Self> {
        let (status, rolls): (Status, u32) = (columns::word(row, "status")?, row.get("rolls")?);
        let holder = |seat: u16| -> Result<Holder> {
            Ok(Holder {
                seat: seat.into(),
                name: row.get::<_, Option<String>>("name")?.unwrap_or_else(|| games::default_name(seat)),
                person_id: row.get("person_id")?,
                dice: columns::maybe_parsed(row, "crown_dice")?,
                level: columns::level(row, "crown_level")?,
            })
        };
        let champion = row.get::<_, Option<u16>>("crown_seat")?.map(holder).transpose()?;
        let state = match status {
            Status::Playing if rolls == 0 => TableState::Waiting,
            Status::Playing => TableState::Playing,
            Status::Stopped if rolls == 0 => TableState::AwaitsPaper,
            _ if champion.is_none() => TableState::Vacant,
            _ => TableState::Done,
        };
        Ok(Self {
            key: row.get("key")?,
            id: row.get("id")?,
            stage: Stage(row.get("stage")?),
            table: columns::index(row, "table_number")?,
            state,
            status,
            draw: row.get("draw")?,
            seats: columns::index(row, "seats")?,
            start_seats: columns::index(row, "start_seats")?,
            rolls,
            played: row.get("played")?,
            by_hand: row.get("by_hand")?,
            only_champion: row.get("only_champion")?,
            has_rivals: row.get::<_, u32>("rivals")? > 0,
            corrections: row.get::<_, u32>("host_changes")?.saturating_sub((status == Status::Stopped).into()),
            start_pool: columns::pool(row, "start_pool")?,
            pool: columns::pool(row, "pool")?,
            champion,
        })
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.status == Status::Playing
    }
}

/// In order of stage, then table.
pub(crate) struct Sittings(pub(super) Vec<Sitting>);

/// One table's night.
#[derive(Clone, Copy)]
pub(crate) struct TableGames<'a> {
    pub(crate) own: &'a Sitting,
    /// It counts only while the table's own game has ended with the title vacant.
    pub(crate) contest: Option<&'a Sitting>,
}

impl<'a> TableGames<'a> {
    /// The game that decides the table's title.
    pub(crate) fn deciding(self) -> &'a Sitting {
        self.contest.filter(|_| self.own.state == TableState::Vacant).unwrap_or(self.own)
    }

    pub(super) fn champion_is(self, guest: &SeatedGuest) -> bool {
        self.deciding().champion.as_ref().is_some_and(|champion| champion.is(&guest.name, guest.person_id.as_ref()))
    }
}

impl Sittings {
    fn at(&self, stage: Stage) -> &[Sitting] {
        &self.0[self.0.partition_point(|own| own.stage < stage)..self.0.partition_point(|own| own.stage <= stage)]
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = TableGames<'_>> {
        let contests = self.at(Stage::CONTESTS);
        let contest_at = |table| contests.binary_search_by_key(&table, |own| own.table).ok().map(|at| &contests[at]);
        self.at(Stage::TABLES).iter().map(move |own| TableGames { own, contest: contest_at(own.table) })
    }

    /// The heats of each round of the final.
    pub(super) fn finals(&self) -> Vec<&[Sitting]> {
        let first = self.0.partition_point(|own| own.stage < Stage::FINAL);
        self.0[first..].chunk_by(|a, b| a.stage == b.stage).collect()
    }

    /// The games whose champions go on to this round of the final, counted from 0.
    pub(super) fn feeding(&self, round: usize) -> Vec<&Sitting> {
        match round.checked_sub(1) {
            Some(earlier) => self.finals()[earlier].iter().collect(),
            None => self.tables().map(TableGames::deciding).collect(),
        }
    }
}

impl StoredBanquet {
    pub(crate) fn sittings(&self, db: &Connection) -> Result<Sittings> {
        self.sittings_of(db, &self.head_count(db)?.0)
    }

    /// `sizes` has how many are expected at each table.
    pub(super) fn sittings_of(&self, db: &Connection, sizes: &[u32]) -> Result<Sittings> {
        let mut games = sql!("sittings", "from_stage").all(db, (self.key, Stage::TABLES.0), Sitting::from_row)?;
        for game in games.iter_mut().filter(|game| game.stage < Stage::FINAL) {
            let size = sizes.get(game.table).ok_or_else(|| Error::damaged("a game's table is missing"))?;
            if *size == 0 && game.stage == Stage::TABLES && game.rolls == 0 && !game.by_hand {
                game.state = TableState::Empty;
            }
        }
        Ok(Sittings(games))
    }

    pub(super) fn final_sittings(&self, db: &Connection) -> Result<Sittings> {
        sql!("sittings", "from_stage").all(db, (self.key, Stage::FINAL.0), Sitting::from_row).map(Sittings)
    }

    /// One table's own game and its contest, and no others.
    pub(crate) fn sittings_at(&self, db: &Connection, table: usize) -> Result<Sittings> {
        sql!("sittings", "at_table").all(db, (self.key, table as i64), Sitting::from_row).map(Sittings)
    }

    pub(super) fn game_at(&self, db: &Connection, table: usize) -> Result<Option<Sitting>> {
        Ok(self.sittings_at(db, table)?.0.into_iter().find(|game| game.stage == Stage::TABLES))
    }
}
