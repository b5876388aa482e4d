use serde::Serialize;
use ts_rs::TS;

/// The points of a correct expression, and what each was given for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PointsScore")]
#[non_exhaustive]
pub struct Score {
    pub total: u32,
    pub parts: Vec<ScorePart>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct ScorePart {
    #[ts(type = r#""sums" | "products" | "quotients" | "many-products" | "many-quotients" | "cards""#)]
    pub reason: &'static str,
    pub count: usize,
    pub points: u32,
}

impl Score {
    /// Every operator that is not × or ÷ is + or −.
    pub(crate) fn of(cards: usize, products: usize, quotients: usize) -> Self {
        let sums = cards - 1 - products - quotients;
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
