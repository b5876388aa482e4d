use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::CamelError;

pub const RACERS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Camel {
    Red,
    Yellow,
    Blue,
    Green,
    Purple,
    White,
    Black,
}

impl Camel {
    /// The racers, then the two crazy camels.
    pub const ALL: [Self; 7] =
        [Self::Red, Self::Yellow, Self::Blue, Self::Green, Self::Purple, Self::White, Self::Black];

    pub fn racers() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().take(RACERS)
    }

    /// A crazy camel runs down the track and is never ranked.
    #[inline]
    pub fn is_crazy(self) -> bool {
        self as usize >= RACERS
    }

    pub fn name(self) -> &'static str {
        ["red", "yellow", "blue", "green", "purple", "white", "black"][self as usize]
    }
}

impl fmt::Display for Camel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

impl FromStr for Camel {
    type Err = CamelError;

    fn from_str(name: &str) -> Result<Self, CamelError> {
        let known = Self::ALL.into_iter().find(|camel| camel.name() == name);
        known.ok_or_else(|| CamelError::UnknownCamel { name: name.to_owned() })
    }
}
