//! The games that are offered to phones. No other part of `phones` names a side game.

use bobing_doudizhu::{Action, Combination, Rank, Reading};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CaptainsAnswer, CaptainsCall};
use crate::{
    App, Error, Result,
    card_games::CardGame,
    doudizhu::{self, Doudizhu},
    games::GameAt,
    play::{Game, Outcome, RealThrow},
    twenty_four::{Hint, PointsAction, Round, TwentyFour},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RoomKind {
    Bobing,
    Doudizhu,
    TwentyFour,
    BanquetTable,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "PhoneShown")]
#[non_exhaustive]
pub enum Shown {
    /// A banquet's table, before play starts.
    Waiting {
        table: String,
    },
    Bobing {
        game: Box<Game>,
        last: Option<Outcome>,
        /// The latest event is a throw, and no final rests on it.
        can_undo_throw: bool,
        has_room: bool,
    },
    Doudizhu {
        sheet: Box<Doudizhu>,
    },
    TwentyFour {
        round: Box<TwentyFour>,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum PhoneAction {
    Sit {
        seat: usize,
    },
    Join {
        name: String,
    },
    /// The host draws the dice.
    Throw {
        seat: usize,
    },
    /// This and the next are a captain's.
    Record {
        dice: RealThrow,
    },
    UndoThrow,
    Doudizhu {
        action: Action,
    },
    ReadCards {
        cards: Vec<Rank>,
    },
    TwentyFour {
        action: PointsAction,
    },
    Hint,
    /// A captain's too: everyone before this seat threw a blank.
    RecordWinner {
        seat: usize,
        dice: RealThrow,
    },
    /// As `ReadCards`, with a mark on what competition rules forbid.
    CheckCards {
        cards: Vec<Rank>,
    },
    /// A captain's, which counts once however late and often it is sent.
    Call {
        /// 32 random hexadecimal digits.
        id: String,
        /// The call before it, if the phone had not seen that one's outcome.
        #[ts(optional)]
        after: Option<String>,
        call: CaptainsCall,
    },
    /// Asks what the table's sheet would be with these calls, which came too late.
    DraftSheet {
        #[ts(optional)]
        after: Option<String>,
        calls: Vec<CaptainsCall>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
#[non_exhaustive]
pub enum PhoneReply {
    Done,
    Readings(Vec<Combination>),
    Hint(Hint),
    Checked(Vec<Reading>),
    Captain(CaptainsAnswer),
}

impl Shown {
    pub(super) fn card_game(&self) -> Option<&CardGame> {
        match self {
            Self::Doudizhu { sheet } => Some(&sheet.game),
            Self::TwentyFour { round } => Some(&round.game),
            Self::Waiting { .. } | Self::Bobing { .. } => None,
        }
    }

    /// Guests learn neither who people are in the history, nor what the prizes cost, nor each other's cards.
    pub(super) fn for_seat(mut self, seat: Option<usize>) -> Self {
        match &mut self {
            Self::Waiting { .. } => {}
            Self::Bobing { game, .. } => game.keep_from_guests(),
            Self::Doudizhu { sheet } => sheet.game.keep_from_guests(),
            Self::TwentyFour { round } => round.keep_from_guest(seat),
        }
        self
    }
}

impl App {
    /// With all its secrets.
    pub(super) fn show_game(&self, db: &Connection, kind: RoomKind, id: &str) -> Result<Shown> {
        Ok(match kind {
            RoomKind::Bobing | RoomKind::BanquetTable => self.show_bobing(db, id)?,
            RoomKind::Doudizhu => {
                let (game, sheet) = doudizhu::load(db, id)?;
                Shown::Doudizhu { sheet: Box::new(Doudizhu::new(game, &sheet)) }
            }
            RoomKind::TwentyFour => {
                Shown::TwentyFour { round: Box::new(self.with_every_secret(&Round::load(db, id)?)) }
            }
        })
    }

    /// `seat` is the phone's, or why it has none.
    pub(super) fn side_game_request(
        &self,
        kind: RoomKind,
        seat: Result<usize>,
        at: &GameAt,
        action: PhoneAction,
    ) -> Result<PhoneReply> {
        match (kind, action) {
            (RoomKind::Doudizhu, PhoneAction::Doudizhu { action }) => {
                self.doudizhu_act_as(seat?, at, &action).map(|()| PhoneReply::Done)
            }
            (RoomKind::Doudizhu, PhoneAction::ReadCards { cards }) => {
                self.doudizhu_readings(&at.game_id, &cards).map(PhoneReply::Readings)
            }
            (RoomKind::Doudizhu, PhoneAction::CheckCards { cards }) => {
                self.doudizhu_check(&at.game_id, &cards).map(PhoneReply::Checked)
            }
            (RoomKind::TwentyFour, PhoneAction::TwentyFour { action }) => {
                self.twenty_four_act_as(Some(seat?), at, &action).map(|()| PhoneReply::Done)
            }
            (RoomKind::TwentyFour, PhoneAction::Hint) => {
                self.twenty_four_hint_for(Some(seat?), at).map(PhoneReply::Hint)
            }
            _ => Err(Error::NotAllowed),
        }
    }
}
