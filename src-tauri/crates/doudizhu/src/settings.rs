use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{DoudizhuError, Result};

pub(crate) const MEDIUM_BASE: u32 = 3;

/// The usual bases, by difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "DoudizhuBases")]
#[non_exhaustive]
pub struct Bases {
    pub easy: u32,
    pub medium: u32,
    pub hard: u32,
}

impl Default for Bases {
    fn default() -> Self {
        Self { easy: 1, medium: MEDIUM_BASE, hard: 5 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Robbing {
    Off,
    /// The first to rob is the landlord.
    #[default]
    First,
    /// Both may rob, and then the top bidder may rob back. The last to rob is the landlord.
    RobBack,
}

impl Robbing {
    pub fn most_robs(self) -> u32 {
        [0, 1, 3][self as usize]
    }
}

/// A table's customs. A hand keeps those that it began with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
#[ts(rename = "DoudizhuSettings")]
#[non_exhaustive]
pub struct Settings {
    pub base: u32,
    pub wild: bool,
    /// In a wild game a natural bomb, four wild cards and the rocket pay ×4.
    pub hard_bombs: bool,
    pub robbing: Robbing,
    pub doubling: bool,
    pub cap: Option<u32>,
    /// How long a silent player has before the timer passes for them.
    pub bid_seconds: Option<u16>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            base: MEDIUM_BASE,
            wild: false,
            hard_bombs: false,
            robbing: Robbing::First,
            doubling: true,
            cap: None,
            bid_seconds: None,
        }
    }
}

impl Settings {
    pub(crate) fn check(self) -> Result<()> {
        if self.base == 0 || self.cap == Some(0) { Err(DoudizhuError::BadStakes) } else { Ok(()) }
    }

    /// Without what has no effect.
    pub(crate) fn tidied(self) -> Self {
        Self {
            hard_bombs: self.hard_bombs && self.wild,
            bid_seconds: self.bid_seconds.filter(|&seconds| seconds > 0),
            ..self
        }
    }
}
