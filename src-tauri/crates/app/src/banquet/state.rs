use bobing_rules::Status;

use crate::play::Game;

/// How far one table or heat has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TableState {
    Waiting,
    Playing,
    /// Time was called on a table that played on paper.
    AwaitsPaper,
    Vacant,
    Done,
}

impl TableState {
    pub(super) fn of(game: &Game) -> Self {
        match game.status {
            Status::Playing if game.rolls == 0 => Self::Waiting,
            Status::Playing => Self::Playing,
            Status::Stopped if game.rolls == 0 => Self::AwaitsPaper,
            _ if game.zhuangyuan.is_none() => Self::Vacant,
            _ => Self::Done,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::AwaitsPaper => "awaits-paper",
            Self::Vacant => "vacant",
            Self::Done => "done",
        }
    }
}
