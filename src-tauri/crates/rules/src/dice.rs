use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::Serialize;
use ts_rs::TS;

use crate::RuleError;

/// Six faces of 1 to 6, in the order thrown. No other value can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Dice(#[ts(type = "Array<number>")] [u8; 6]);

impl Dice {
    /// How many different throws there are, counting order.
    pub const OUTCOMES: u32 = 46_656;

    /// Throws six fair dice.
    pub fn roll(rng: &mut impl Rng) -> Self {
        Self::nth(rng.random_range(0..Self::OUTCOMES))
    }

    /// Every possible throw, once.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::OUTCOMES).map(Self::nth)
    }

    pub fn faces(self) -> [u8; 6] {
        self.0
    }

    pub(crate) fn count(self, face: u8) -> usize {
        self.0.iter().filter(|&&shown| shown == face).count()
    }

    /// The throw's place in [`Self::all`].
    pub(crate) fn index(self) -> usize {
        self.0.iter().rev().fold(0, |index, &face| index * 6 + usize::from(face - 1))
    }

    fn nth(mut index: u32) -> Self {
        Self(std::array::from_fn(|_| {
            let face = (index % 6) as u8 + 1;
            index /= 6;
            face
        }))
    }
}

impl TryFrom<&[u8]> for Dice {
    type Error = RuleError;

    fn try_from(faces: &[u8]) -> Result<Self, RuleError> {
        if let Some(face) = faces.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(RuleError::BadFace { found: face.to_string() });
        }
        let found = faces.len();
        faces.try_into().map(Self).map_err(|_| RuleError::DiceCount { found })
    }
}

/// Reads `444411`, `4 4 4 4 1 1`, `4,4,4,4,1,1` and their full-width forms.
impl FromStr for Dice {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let faces = text
            .chars()
            .filter(|&c| !is_separator(c))
            .map(|c| match c {
                '1'..='6' => Ok(c as u8 - b'0'),
                '１'..='６' => Ok((c as u32 - '０' as u32) as u8),
                _ => Err(RuleError::BadFace { found: c.to_string() }),
            })
            .collect::<Result<Vec<u8>, _>>()?;
        faces.as_slice().try_into()
    }
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | ';' | '；')
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| write!(f, "{face}"))
    }
}
