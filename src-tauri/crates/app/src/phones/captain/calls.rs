//! Taking a captain's calls, each once.

use bobing_rules::{Prizes, Step};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{OwnTable, own_table::TableGame};
use crate::{
    App, Change, Error, Result,
    banquet::TableResult,
    edge::clock,
    phones::{Pass, PhoneReply, scene::final_is_drawn},
    play::{Event, Game, GameAt, LogEntry, RealThrow, Table, TypedResult, Zhuangyuan},
    store::{Writer, columns, sql},
};

const ID_LENGTH: usize = 32;
const KEPT_MS: i64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "call", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum CaptainsCall {
    /// With a `seat`, everyone before it threw a blank.
    Throw {
        dice: RealThrow,
        #[ts(optional)]
        seat: Option<usize>,
    },
    Undo,
    Sheet {
        result: TableResult,
    },
    WithdrawSheet,
    Attendance {
        guest: u32,
        absent: bool,
    },
    /// A name that is on the list needs the `guest` that is meant, or word that this is a `namesake`.
    Latecomer {
        name: String,
        #[ts(optional)]
        guest: Option<u32>,
        #[ts(optional)]
        namesake: Option<bool>,
    },
    /// Takes a latecomer off the list, or back to the table that they came from.
    TakeBack {
        guest: u32,
    },
}

/// Whichever it is, nothing was changed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "answer", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum CaptainsAnswer {
    /// The game is not as the phone saw it.
    Clash {
        #[ts(type = r#""moved-on" | "over" | "sheet" | "other-game""#)]
        reason: &'static str,
        /// What has happened since, oldest first.
        added: Vec<LogEntry>,
        /// How many of the steps that the phone saw have been undone.
        undone: usize,
    },
    /// A latecomer's name is on the list: the number, table and group of each who has it.
    Who { listed: Vec<(u32, String, Option<String>)> },
    /// The sheet with the waiting calls added.
    Draft {
        /// By seat, and then for each of the `latecomers`.
        prizes: Vec<Prizes>,
        champion: Option<Zhuangyuan>,
        latecomers: Vec<u32>,
        /// Throws that the rules had no place for, such as those after the game's end.
        unused: usize,
    },
}

/// The revision that the next call may expect, or why this one was not taken.
pub(super) type Taken = std::result::Result<u32, CaptainsAnswer>;

fn revision_after(db: &Connection, call: &str) -> Result<Option<u32>> {
    sql!("revision_after").first(db, [call], columns::value)
}

/// The game as the phone would see it if nothing but its own calls had happened.
pub(super) fn expected(db: &Connection, at: GameAt, after: Option<&str>) -> Result<GameAt> {
    let revision = after.map(|call| revision_after(db, call)).transpose()?.flatten();
    Ok(GameAt { revision: revision.unwrap_or(at.revision), ..at })
}

fn remember(db: &Connection, id: &str, revision: u32) -> Result<()> {
    sql!("forget_older").run(db, [clock::now_ms() - KEPT_MS])?;
    sql!("remember").run(db, (id, revision, clock::now_ms()))
}

impl OwnTable {
    /// A final rests on the table's throws.
    pub(super) fn is_in_final(&self, db: &Connection) -> Result<bool> {
        self.own.as_ref().map_or(Ok(false), |own| final_is_drawn(db, own.key))
    }
}

impl App {
    pub(crate) fn take_call(
        &self,
        pass: &Pass,
        at: GameAt,
        (id, after): (&str, Option<&str>),
        call: CaptainsCall,
    ) -> Result<PhoneReply> {
        if id.len() != ID_LENGTH || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(Error::bad_request("a call's id is 32 hexadecimal digits"));
        }
        let mut changed = None;
        let reply = self.store.write(|db| {
            let table = OwnTable::load(db, &pass.room(db)?)?;
            if table.banquet.in_bin {
                return Err(Error::GameInBin);
            }
            if revision_after(db, id)?.is_some() {
                return Ok(PhoneReply::Done);
            }
            let at = expected(db, at, after)?;
            let taken = match call {
                CaptainsCall::Attendance { .. } | CaptainsCall::Latecomer { .. } | CaptainsCall::TakeBack { .. } => {
                    table.change_guests(db, &at, call)?
                }
                _ => match table.unchanged_game(db, &at, &call)? {
                    Ok(game) => Ok(changed.insert(self.play_call(db, &table, game, call)?).revision),
                    Err(clash) => Err(clash),
                },
            };
            match taken {
                Ok(revision) => remember(db, id, revision).map(|()| PhoneReply::Done),
                Err(answer) => Ok(PhoneReply::Captain(answer)),
            }
        })?;
        changed.into_iter().for_each(|game| drop(self.back_up_if_over(game)));
        Ok(reply)
    }

    fn play_call(&self, db: &mut Writer, table: &OwnTable, game: &TableGame, call: CaptainsCall) -> Result<Game> {
        let undo = |db: &Connection, played: &mut Table| match played.last_standing() {
            Some(Step::Throw(_)) if !table.is_in_final(db)? => played.append(db, [Event::now(Step::Undo)]),
            _ => Err(Error::NotAllowed),
        };
        let (moved, ()) = match call {
            CaptainsCall::Throw { dice, seat } => {
                self.move_within(db, &game.id, |db, played| played.throw(db, seat, Some(dice.read()?)).map(drop))?
            }
            CaptainsCall::Undo => self.move_within(db, &game.id, undo)?,
            CaptainsCall::Sheet { result } => return result.enter(db, &Game::load(db, game.key)?.at()),
            _ => {
                if Game::load(db, game.key)?.by_hand {
                    TypedResult::withdraw(db, game.key)?;
                }
                return Game::load_after_change(db, game.key);
            }
        };
        db.change = Change::of_game(&game.id, moved.revision);
        Ok(moved)
    }
}
