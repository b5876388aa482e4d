use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

/// The points of a correct expression, and what each was given for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PointsScore")]
#[non_exhaustive]
pub struct Score {
    pub total: u32,
    pub parts: Vec<ScorePart>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct ScorePart {
    #[ts(type = r#""sums" | "products" | "quotients" | "many-products" | "many-quotients" | "cards""#)]
    #[serde(deserialize_with = "reason")]
    pub reason: Reason,
    pub count: usize,
    pub points: u32,
}

/// Under a name of its own, which keeps serde from borrowing it from the input.
type Reason = &'static str;

const REASONS: [Reason; 6] = ["sums", "products", "quotients", "many-products", "many-quotients", "cards"];

fn reason<'de, D: Deserializer<'de>>(stored: D) -> Result<Reason, D::Error> {
    let name = String::deserialize(stored)?;
    REASONS.into_iter().find(|&known| known == name).ok_or_else(|| de::Error::unknown_variant(&name, &REASONS))
}

impl Score {
    /// Every operator that is not × or ÷ is + or −.
    pub(crate) fn of(cards: usize, products: usize, quotients: usize) -> Self {
        let sums = cards.saturating_sub(1 + products + quotients);
        let parts = [
            ("sums", sums, sums),
            ("products", products, 2 * products),
            ("quotients", quotients, 3 * quotients),
            ("many-products", products, usize::from(products >= 2)),
            ("many-quotients", quotients, usize::from(quotients >= 2)),
            ("cards", cards, cards.saturating_sub(3)),
        ];
        let earned = parts.into_iter().filter(|&(_, _, points)| points > 0);
        let parts: Vec<_> =
            earned.map(|(reason, count, points)| ScorePart { reason, count, points: points as u32 }).collect();
        Self { total: parts.iter().map(|part| part.points).sum(), parts }
    }
}
