//! An entry of the append-only log.

use bobing_rules::{Step, Throw, Verdict};
use serde::Serialize;
use ts_rs::TS;

use crate::edge::clock;

/// How a throw came to be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum ThrowKind {
    Virtual,
    /// Real dice, with their faces or a call.
    Real,
    /// Real dice that won nothing; the faces were not noted.
    Blank,
    /// Real dice, one of which left the bowl.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) at: i64,
    pub(crate) step: Step,
    /// Whether the app drew the dice.
    pub(crate) drawn: bool,
    /// It is undone together with the event before it.
    pub(crate) follows: bool,
}

impl Event {
    pub(crate) fn now(step: Step) -> Self {
        Self { at: clock::now_ms(), step, drawn: false, follows: false }
    }

    pub(crate) fn is_throw(&self) -> bool {
        matches!(self.step, Step::Throw(_))
    }

    pub(super) fn throw_kind(&self, verdict: Verdict) -> ThrowKind {
        match verdict.outcome.throw {
            Throw::Dice(_) if self.drawn => ThrowKind::Virtual,
            Throw::Blank if verdict.call.is_none() => ThrowKind::Blank,
            Throw::Dice(_) | Throw::Blank => ThrowKind::Real,
            Throw::Void => ThrowKind::Void,
        }
    }
}
