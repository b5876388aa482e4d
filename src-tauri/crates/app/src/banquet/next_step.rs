use serde::Serialize;
use ts_rs::TS;

use super::{
    TableState,
    sittings::{Sitting, Sittings, TableGames},
};

/// What the host most likely does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NextStep {
    Start,
    CallTime,
    EnterSheets,
    OpenContests,
    PlayContests,
    DrawFinal,
    RedrawFinal,
    PlayFinal,
    HandOut,
}

impl NextStep {
    /// Once play has started.
    pub(super) fn of(games: &Sittings, can_advance: bool, is_stale: bool) -> Self {
        let any_table = |holds: fn(TableGames) -> bool| games.tables().any(holds);
        let finals = games.finals();
        if finals.last().is_some_and(|heats| !is_stale && heats.iter().any(Sitting::is_in_play)) {
            Self::PlayFinal
        } else if any_table(|table| table.own.state.is_in_play()) {
            Self::CallTime
        } else if any_table(|table| table.deciding().state == TableState::AwaitsPaper) {
            Self::EnterSheets
        } else if games.tables().any(|table| games.can_contest(table)) {
            Self::OpenContests
        } else if any_table(|table| table.deciding().state.is_in_play()) {
            Self::PlayContests
        } else if is_stale {
            Self::RedrawFinal
        } else if can_advance {
            Self::DrawFinal
        } else {
            Self::HandOut
        }
    }
}
