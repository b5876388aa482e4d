//! What the host does at a table besides recording throws.

use bobing_rules::{Correction, Customs, Dice, Game as Position, Log, Presence, Prizes, RuleError, Seat, Step, Tier};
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
    /// Puts right a title throw that was noted wrongly, or not at all. Without a champion the title is vacant.
    MendCrown {
        #[ts(optional = nullable)]
        mistaken: Option<TypedThrow>,
        #[ts(optional = nullable)]
        champion: Option<TypedThrow>,
    },
    /// Ends play with this round, or else with the one in progress. In a contest, the next lap decides.
    LastRound {
        #[ts(optional = nullable)]
        round: Option<u32>,
    },
    /// Lifts a stop, or else the last round.
    CarryOn,
    /// Gives out what is left, first to those with the fewest prizes.
    ShareOut,
    /// The customs from now on.
    Customs {
        customs: Vec<String>,
    },
}

/// Someone's six faces, such as `444412`.
#[derive(Clone, Debug, Deserialize, TS)]
#[non_exhaustive]
pub struct TypedThrow {
    pub seat: usize,
    pub dice: String,
}

impl TypedThrow {
    fn read(&self) -> Result<(Seat, Dice)> {
        Ok((Seat(self.seat), self.dice.parse()?))
    }
}

impl App {
    pub fn host_action(&self, at: &GameAt, action: &HostAction) -> Result<Game> {
        self.act_as_host(at, action, false, None)
    }

    pub(super) fn act_as_host(
        &self,
        at: &GameAt,
        action: &HostAction,
        make_room: bool,
        newcomer: Option<&str>,
    ) -> Result<Game> {
        Ok(self.make_move(at, |db, table| action.take(db, table, make_room, newcomer))?.0)
    }

    pub(super) fn share_out_preview(&self, id: &str) -> Result<Vec<Prizes>> {
        self.store.read(|db| self.with_table(db, id, |table| Ok(table.log.game().shares()?)))
    }
}

impl HostAction {
    /// `newcomer` is the id of the known person that a join means.
    pub(crate) fn take(
        &self,
        db: &Connection,
        table: &mut Table,
        make_room: bool,
        newcomer: Option<&str>,
    ) -> Result<()> {
        let room = self.bigger_table(table.log.game()).filter(|_| make_room);
        let steps = room.into_iter().chain(self.steps(&table.log)?);
        table.append(db, steps.map(Event::now))?;
        if let Self::Join { name } = self {
            games::seat_latecomer(db, Family::Bobing, table.key, name, newcomer)?;
        }
        Ok(())
    }

    /// The change of customs that seats one more, if this needs it.
    fn bigger_table(&self, game: &Position) -> Option<Step> {
        let adds_a_player = match *self {
            Self::Join { .. } => true,
            Self::Presence { seat, presence: Presence::Playing } => {
                game.presence().get(seat) != Some(&Presence::Playing)
            }
            _ => false,
        };
        let playing = game.presence().iter().filter(|&&presence| presence == Presence::Playing).count();
        let customs = game.terms().customs().with_room_for(playing + usize::from(adds_a_player));
        (customs != game.terms().customs()).then_some(Step::Customs(customs))
    }

    fn steps(&self, log: &Log) -> Result<Vec<Step>> {
        let step = match *self {
            Self::Join { .. } => Step::Join,
            Self::Presence { seat, presence: Presence::Playing } => Step::Return(Seat(seat)),
            Self::Presence { seat, presence } => Step::Presence(Seat(seat), presence),
            Self::Give { seat, tier } => Step::Correct(Correction::Give { seat: Seat(seat), tier }),
            Self::TakeBack { seat, tier } => Step::Correct(Correction::TakeBack { seat: Seat(seat), tier }),
            Self::Move { seat, to, tier } => Step::Correct(Correction::Move { from: Seat(seat), to: Seat(to), tier }),
            Self::SetCrown { number } => {
                let thrown = log.title_throws().find(|&(own, _)| own == number);
                Step::Correct(Correction::SetCrown(thrown.ok_or(RuleError::NoSuchTitleThrow)?.1))
            }
            Self::MendCrown { ref mistaken, ref champion } => {
                let champion = champion.as_ref().map(TypedThrow::read).transpose()?;
                Step::MendCrown {
                    mistaken: mistaken.as_ref().map(TypedThrow::read).transpose()?,
                    crown: champion.map(|(seat, dice)| log.game().title_throw(seat, dice)).transpose()?,
                }
            }
            Self::LastRound { round } => Step::LastRound(round.unwrap_or(log.game().round())),
            Self::CarryOn => Step::CarryOn,
            Self::Customs { ref customs } => Step::Customs(Customs::named(customs)?),
            Self::ShareOut => {
                let shares = (0..).map(Seat).zip(log.game().shares()?).filter(|(_, share)| share.total() > 0);
                return Ok(shares.map(|(seat, share)| Step::Share(seat, share)).collect());
            }
        };
        Ok(vec![step])
    }
}
