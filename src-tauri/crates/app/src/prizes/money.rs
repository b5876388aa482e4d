use std::{fmt, iter::Sum, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

/// With at most six million prizes in a banquet, no total of such prices can overflow.
const MAX_WHOLE_DIGITS: usize = 9;

/// An exact amount in hundredths, of whatever currency. It travels as text, such as `"12.50"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(type = "string")]
pub struct Money(pub(crate) u64);

impl Money {
    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0 * u64::from(count))
    }

    /// Nothing, if `other` is more.
    pub(crate) fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// Down to two digits, as a shop would price it, and to no less than tenths unless nothing would be left.
    pub(crate) fn rounded_down(self) -> Self {
        let step = match self.0 {
            0..10 => 1,
            10..200 => 10,
            200..1_000 => 50,
            amount => 10_u64.pow(amount.ilog10() - 1),
        };
        Self(self.0 - self.0 % step)
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.map(|amount| amount.0).sum())
    }
}

/// A comma is refused, as 1,200 is twelve hundred to some and one and a bit to others.
impl FromStr for Money {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain: String = text.nfkc().collect();
        let plain = plain.trim_matches(|c: char| c.is_whitespace() || "¥$₱元".contains(c));
        let (whole, cents) = plain.split_once('.').unwrap_or((plain, ""));
        let is_amount = whole.len() <= MAX_WHOLE_DIGITS
            && cents.len() <= 2
            && whole.chars().chain(cents.chars()).all(|c| c.is_ascii_digit());
        let amount = format!("{whole}{cents:0<2}").parse().ok().filter(|_| is_amount);
        amount.map(Self).ok_or_else(|| Error::BadAmount { text: text.to_owned() })
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Money {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
