use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Combination, Rank, SEATS, Settings, Side};

/// How the cards fell, for a hand that is not followed play by play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HandTally")]
pub struct Tally {
    /// Without the rocket, as are `hard_bombs`.
    pub bombs: u8,
    pub hard_bombs: u8,
    pub rocket: bool,
    /// By seat. Only never, once and more often make a difference.
    pub plays: [u8; SEATS],
    pub winner: Side,
}

/// A whole hand at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct QuickHand {
    pub landlord: usize,
    pub bid: u8,
    pub robs: u8,
    /// By seat.
    pub doubled: [bool; SEATS],
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "action", rename_all = "kebab-case")]
#[ts(rename = "DoudizhuAction")]
#[non_exhaustive]
pub enum Action {
    Configure {
        settings: Settings,
    },
    StandIn {
        seat: usize,
        on: bool,
    },
    /// Opens the bidding with this seat.
    Deal {
        first: usize,
    },
    Quick {
        hand: QuickHand,
    },
    Bid {
        seat: usize,
        points: u8,
    },
    Rob {
        seat: usize,
    },
    Pass {
        seat: usize,
    },
    Double {
        seat: usize,
    },
    SetWild {
        seat: usize,
        rank: Rank,
    },
    /// `reading` is needed where the cards can be read in more than one way.
    Play {
        seat: usize,
        cards: Vec<Rank>,
        reading: Option<Combination>,
    },
    /// Ends a hand whose bidding was followed but whose plays were not.
    Finish {
        tally: Tally,
    },
    Restart,
    Settle,
    CancelSettling,
    /// The delay has run out, so the scores are booked.
    Book,
    OpenHistory,
    CloseHistory,
    ClearHistory,
    Undo,
    /// Quick entry of a hand in which nobody bid, starting with this seat.
    Void {
        first: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "DoudizhuActionKind")]
#[non_exhaustive]
pub enum ActionKind {
    Configure,
    StandIn,
    Deal,
    Quick,
    Bid,
    Rob,
    Pass,
    Double,
    SetWild,
    Play,
    Finish,
    Restart,
    Settle,
    CancelSettling,
    Book,
    OpenHistory,
    CloseHistory,
    ClearHistory,
    Undo,
}

impl Action {
    pub fn kind(&self) -> ActionKind {
        match self {
            Self::Configure { .. } => ActionKind::Configure,
            Self::StandIn { .. } => ActionKind::StandIn,
            Self::Deal { .. } => ActionKind::Deal,
            Self::Quick { .. } | Self::Void { .. } => ActionKind::Quick,
            Self::Bid { .. } => ActionKind::Bid,
            Self::Rob { .. } => ActionKind::Rob,
            Self::Pass { .. } => ActionKind::Pass,
            Self::Double { .. } => ActionKind::Double,
            Self::SetWild { .. } => ActionKind::SetWild,
            Self::Play { .. } => ActionKind::Play,
            Self::Finish { .. } => ActionKind::Finish,
            Self::Restart => ActionKind::Restart,
            Self::Settle => ActionKind::Settle,
            Self::CancelSettling => ActionKind::CancelSettling,
            Self::Book => ActionKind::Book,
            Self::OpenHistory => ActionKind::OpenHistory,
            Self::CloseHistory => ActionKind::CloseHistory,
            Self::ClearHistory => ActionKind::ClearHistory,
            Self::Undo => ActionKind::Undo,
        }
    }

    /// The player whose own action it is, or `None` for the score keeper's.
    pub fn seat(&self) -> Option<usize> {
        match *self {
            Self::Bid { seat, .. }
            | Self::Rob { seat }
            | Self::Pass { seat }
            | Self::Double { seat }
            | Self::SetWild { seat, .. }
            | Self::Play { seat, .. } => Some(seat),
            _ => None,
        }
    }
}
