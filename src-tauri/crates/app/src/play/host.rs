//! What the host does at a table besides recording throws.

use bobing_rules::{Action, Correction, Presence, RuleError, Seat, Tier};
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::{Game, GameAt, event::Event, table::Table};
use crate::{App, Result, games, store::Family};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "action", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HostAction {
    Join {
        name: String,
    },
    Presence {
        seat: usize,
        presence: Presence,
    },
    Give {
        seat: usize,
        tier: Tier,
    },
    TakeBack {
        seat: usize,
        tier: Tier,
    },
    Move {
        seat: usize,
        to: usize,
        tier: Tier,
    },
    /// Gives the title to the throw of this number.
    SetCrown {
        number: u32,
    },
}

impl App {
    pub fn host_action(&self, at: &GameAt, action: &HostAction) -> Result<Game> {
        Ok(self.make_move(at, |db, table| action.take(db, table))?.0)
    }
}

impl HostAction {
    pub(crate) fn take(&self, db: &Connection, table: &mut Table) -> Result<()> {
        let logged = match *self {
            HostAction::Join { .. } => Action::Join,
            HostAction::Presence { seat, presence } => Action::Presence(Seat(seat), presence),
            HostAction::Give { seat, tier } => Action::Correct(Correction::Give { seat: Seat(seat), tier }),
            HostAction::TakeBack { seat, tier } => Action::Correct(Correction::TakeBack { seat: Seat(seat), tier }),
            HostAction::Move { seat, to, tier } => {
                Action::Correct(Correction::Move { from: Seat(seat), to: Seat(to), tier })
            }
            HostAction::SetCrown { number } => {
                let thrown = table.log.title_throws().find(|&(own, _)| own == number);
                Action::Correct(Correction::SetCrown(thrown.ok_or(RuleError::NoSuchTitleThrow)?.1))
            }
        };
        table.append(db, Event::now(logged, false))?;
        if let HostAction::Join { name } = self {
            games::seat_latecomer(db, Family::Bobing, table.key, name)?;
        }
        Ok(())
    }
}
