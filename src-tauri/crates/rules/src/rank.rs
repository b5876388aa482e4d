use serde::Serialize;
use ts_rs::TS;

/// A row of a rule set: 0 wins nothing and a higher level is a better throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct Level(pub u8);

/// How good a throw is. Ranks compare by level, then by tie-break from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank {
    pub(crate) level: Level,
    /// Padded with zeros, which no face or sum can be.
    pub(crate) tiebreak: [u8; 2],
}

impl Rank {
    #[inline]
    pub fn level(self) -> Level {
        self.level
    }

    pub fn tiebreak(self) -> Vec<u8> {
        self.tiebreak.into_iter().take_while(|&value| value > 0).collect()
    }

    /// A number that sorts as ranks do.
    pub fn strength(self) -> u32 {
        u32::from(self.level.0) * 10_000 + u32::from(self.tiebreak[0]) * 100 + u32::from(self.tiebreak[1])
    }
}
