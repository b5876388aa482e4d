use std::str::FromStr;

use crate::PointsError;

pub(crate) const FULL_HAND: usize = 5;
/// The game's own cards stop at 10, but the puzzle is also played with jacks, queens and kings.
const HIGHEST: u8 = 13;

/// The cards that an expression may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand(pub(crate) Vec<u8>);

impl Hand {
    pub fn new(cards: &[u8]) -> Result<Self, PointsError> {
        if let Some(card) = cards.iter().find(|card| !(1..=HIGHEST).contains(card)) {
            return Err(PointsError::BadCard { found: card.to_string() });
        }
        if !(2..=FULL_HAND).contains(&cards.len()) {
            return Err(PointsError::HandSize { found: cards.len() });
        }
        Ok(Self(cards.to_vec()))
    }

    pub fn cards(&self) -> &[u8] {
        &self.0
    }
}

/// Reads numbers with commas or spaces between.
impl FromStr for Hand {
    type Err = PointsError;

    fn from_str(text: &str) -> Result<Self, PointsError> {
        let plain: String = text.chars().map(half_width).collect();
        let words = plain.split(|c: char| c.is_whitespace() || c == ',' || c == '、').filter(|word| !word.is_empty());
        let card = |word: &str| word.parse().map_err(|_| PointsError::BadCard { found: word.to_owned() });
        Self::new(&words.map(card).collect::<Result<Vec<u8>, _>>()?)
    }
}

/// The ASCII twin of a full-width character, as Chinese input methods type them.
pub(crate) fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        other => other,
    }
}
