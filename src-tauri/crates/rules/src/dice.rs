use std::{fmt, str::FromStr};

use rand::{Rng, RngExt};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::RuleError;

/// Six faces of 1 to 6, in the order thrown. No other value can be built.
#[derive(Clone, Copy, PartialEq, Eq, Hash, TS)]
// Held as its place among all throws, which fits a register and indexes a rule set's ranks.
pub struct Dice(#[ts(type = "Array<number>")] u16);

/// Every throw of three dice, so that a throw of six takes one division and not six.
const TRIPLES: [[u8; 3]; 216] = {
    let mut triples = [[0; 3]; 216];
    let mut index = 0;
    while index < 216 {
        triples[index as usize] = [index % 6 + 1, index / 6 % 6 + 1, index / 36 + 1];
        index += 1;
    }
    triples
};

impl Dice {
    /// How many different throws there are, counting order.
    pub const OUTCOMES: u32 = 46_656;

    /// Throws six fair dice.
    #[inline]
    pub fn roll(rng: &mut impl Rng) -> Self {
        Self::nth(rng.random_range(0..Self::OUTCOMES))
    }

    /// Every possible throw, once.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::OUTCOMES).map(Self::nth)
    }

    #[inline]
    pub fn faces(self) -> [u8; 6] {
        let ([a, b, c], [d, e, f]) = (TRIPLES[self.index() % 216], TRIPLES[self.index() / 216]);
        [a, b, c, d, e, f]
    }

    pub(crate) fn count(self, face: u8) -> usize {
        self.faces().iter().filter(|&&shown| shown == face).count()
    }

    /// The throw's place in [`Self::all`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn nth(index: u32) -> Self {
        Self(index as u16)
    }
}

impl TryFrom<&[u8]> for Dice {
    type Error = RuleError;

    fn try_from(faces: &[u8]) -> Result<Self, RuleError> {
        if let Some(face) = faces.iter().find(|face| !(1..=6).contains(*face)) {
            return Err(RuleError::BadFace { found: face.to_string() });
        }
        match faces.len() {
            6 => Ok(Self(faces.iter().rev().fold(0, |index, &face| index * 6 + u16::from(face - 1)))),
            found => Err(RuleError::DiceCount { found }),
        }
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
        self.faces().iter().try_for_each(|face| write!(f, "{face}"))
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dice({self})")
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.faces().serialize(serializer)
    }
}
