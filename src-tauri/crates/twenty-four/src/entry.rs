//! A move as it was judged, which is what a log keeps.

use serde::{Deserialize, Serialize};

use crate::{Draft, Hand, Move, PointsError, Score, Sign, hand::half_width};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    #[serde(flatten)]
    pub(crate) chosen: Move,
    /// What a play came to. Older logs have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) played: Option<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    /// In the app's own signs.
    pub(crate) expression: String,
    /// Places in the hand.
    pub(crate) used: Vec<usize>,
    pub(crate) score: Score,
}

impl Played {
    pub(crate) fn judge(expression: &str, hand: &Hand) -> Result<Self, PointsError> {
        let draft = Draft::read(expression, hand)?;
        let verdict = draft.verdict()?;
        if !verdict.correct {
            return Err(PointsError::WrongSum { value: verdict.value });
        }
        Ok(Self { expression: draft.to_string(), used: draft.used(), score: verdict.score })
    }

    /// For a play in an older log. It was taken then, so if the rules refuse it now, its numbers and signs count
    /// as they are written.
    pub(crate) fn recall(expression: &str, hand: &Hand) -> Self {
        Self::judge(expression, hand).unwrap_or_else(|_| {
            let plain: String = expression.chars().map(half_width).collect();
            let mut used = Vec::new();
            for number in plain.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u8>().ok()) {
                let place = (0..hand.0.len()).find(|place| hand.0[*place] == number && !used.contains(place));
                used.extend(place);
            }
            let count = |sign| plain.chars().filter(|&c| Sign::typed(c) == Some(sign)).count();
            let score = Score::of(used.len(), count(Sign::Times), count(Sign::Divide));
            Self { expression: expression.to_owned(), used, score }
        })
    }
}
