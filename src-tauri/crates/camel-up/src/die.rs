use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Camel, CamelError, RACERS};

/// Every die has six sides: a racer's shows 1, 2 and 3 twice each.
pub(crate) const SIDES: u32 = 6;
pub(crate) const MOST_PIPS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CamelDie")]
pub enum Die {
    Red,
    Yellow,
    Blue,
    Green,
    Purple,
    Grey,
}

/// What came out of the pyramid. White and black are the grey die's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CamelFace")]
pub struct Face {
    pub camel: Camel,
    pub pips: u8,
}

impl Die {
    pub const ALL: [Self; 6] = [Self::Red, Self::Yellow, Self::Blue, Self::Green, Self::Purple, Self::Grey];

    pub fn name(self) -> &'static str {
        if self == Self::Grey { "grey" } else { Camel::ALL[self as usize].name() }
    }

    /// Each different face.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        (0..SIDES / self.sides_per_face()).map(move |side| self.side(side))
    }

    /// The colours that it shows.
    #[inline]
    pub(crate) fn camels(self) -> &'static [Camel] {
        &Camel::ALL[self as usize..=self as usize + usize::from(self == Self::Grey)]
    }

    #[inline]
    pub(crate) fn sides_per_face(self) -> u32 {
        if self == Self::Grey { 1 } else { 2 }
    }

    #[inline]
    pub(crate) fn side(self, side: u32) -> Face {
        let is_black = self == Self::Grey && side >= 3;
        Face { camel: Camel::ALL[self as usize + usize::from(is_black)], pips: (side % 3) as u8 + 1 }
    }
}

impl Face {
    pub fn die(self) -> Die {
        Die::ALL[(self.camel as usize).min(RACERS)]
    }
}

impl FromStr for Die {
    type Err = CamelError;

    fn from_str(name: &str) -> Result<Self, CamelError> {
        let known = Self::ALL.into_iter().find(|die| die.name() == name);
        known.ok_or_else(|| CamelError::UnknownDie { name: name.to_owned() })
    }
}

/// The dice not yet rolled, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pyramid(u8);

impl Pyramid {
    pub(crate) fn of(dice: &[Die]) -> Self {
        dice.iter().fold(Self::default(), |pyramid, &die| pyramid.with(die, true))
    }

    #[inline]
    pub(crate) fn holds(self, die: Die) -> bool {
        self.0 >> die as u8 & 1 == 1
    }

    #[inline]
    pub(crate) fn with(self, die: Die, inside: bool) -> Self {
        Self(self.0 & !(1 << die as u8) | u8::from(inside) << die as u8)
    }

    #[inline]
    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub(crate) fn dice(mut self) -> impl Iterator<Item = Die> {
        std::iter::from_fn(move || {
            let die = *Die::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(die)
        })
    }
}
