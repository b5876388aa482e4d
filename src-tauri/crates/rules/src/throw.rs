use std::str::FromStr;

use crate::{Dice, RuleError, dice::is_separator};

/// What a player's turn produced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Dice(Dice),
    /// A real throw that won nothing and whose faces were not noted.
    Blank,
    /// A die left the bowl: the turn is used and nothing is won.
    Void,
}

impl Throw {
    #[inline]
    pub fn dice(self) -> Option<Dice> {
        match self {
            Self::Dice(dice) => Some(dice),
            Self::Blank | Self::Void => None,
        }
    }
}

/// Reads dice, `0` for a blank throw or `x` for a void one.
impl FromStr for Throw {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match text.trim_matches(is_separator) {
            "0" | "０" | "blank" => Ok(Self::Blank),
            "x" | "X" | "ｘ" | "Ｘ" | "×" | "void" => Ok(Self::Void),
            faces => faces.parse().map(Self::Dice),
        }
    }
}
