//! From the facts of a hand to its score. The multiplier is always derived.

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use crate::{DoudizhuError, Result, Robbing, SEATS, settings::MEDIUM_BASE};

/// The largest whole number that JSON readers keep exactly.
pub(crate) const MAX_SCORE: i64 = (1 << 53) - 1;
const MAX_BOMBS: u64 = 13;
/// The landlord's, then each farmer's.
pub(crate) const CARDS_DEALT: [u8; SEATS] = [20, 17, 17];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "DoudizhuSide")]
pub enum Side {
    Landlord,
    Farmers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Spring {
    None,
    Spring,
    AntiSpring,
}

/// A finished hand. Lists are in the order landlord, then the two farmers.
/// A misspelt field would silently change the score, so none is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Facts {
    #[serde(default = "medium")]
    pub(crate) base: u32,
    #[serde(default)]
    pub(crate) wild: bool,
    pub(crate) bid: u32,
    #[serde(default)]
    pub(crate) robs: u32,
    #[serde(default)]
    pub(crate) bombs: u32,
    #[serde(default)]
    pub(crate) hard_bombs: u32,
    #[serde(default)]
    pub(crate) doubled: [bool; SEATS],
    pub(crate) cap: Option<u32>,
    pub(crate) plays: [u32; SEATS],
    pub(crate) winner: Side,
}

fn medium() -> u32 {
    MEDIUM_BASE
}

/// Under a name of its own, which keeps serde from borrowing it from the input.
type Reason = &'static str;

pub(crate) const BOMBS: Reason = "bombs";
pub(crate) const HARD_BOMBS: Reason = "hard-bombs";
/// Only in a breakdown. A score counts it among the bombs.
pub(crate) const ROCKET: Reason = "rocket";
pub(crate) const SPRING: Reason = "spring";
pub(crate) const ROCKET_SPRING: Reason = "rocket-spring";
const REASONS: [Reason; 7] = ["bid", "robs", BOMBS, HARD_BOMBS, SPRING, ROCKET_SPRING, "anti-spring"];

fn reason<'de, D: Deserializer<'de>>(stored: D) -> std::result::Result<Reason, D::Error> {
    let name = String::deserialize(stored)?;
    REASONS.into_iter().find(|&known| known == name).ok_or_else(|| de::Error::unknown_variant(&name, &REASONS))
}

/// One reason for the multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Factor {
    #[ts(type = r#""bid" | "robs" | "bombs" | "hard-bombs" | "rocket" | "spring" | "rocket-spring" | "anti-spring""#)]
    #[serde(deserialize_with = "reason")]
    pub reason: Reason,
    pub count: u32,
    pub times: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Scored {
    /// With the rise for wild cards.
    pub base: u64,
    pub factors: Vec<Factor>,
    /// Before the doubles and the cap, which each farmer has for themselves.
    pub multiplier: u64,
    pub spring: Spring,
    /// The cap lowered what a farmer settles.
    pub capped: bool,
    pub scores: [i64; SEATS],
}

impl Facts {
    pub fn score(&self) -> Result<Scored> {
        let [landlord, a, b] = self.plays;
        if let Some((found, max)) =
            self.plays.into_iter().zip(CARDS_DEALT.map(u32::from)).find(|(plays, cards)| plays > cards)
        {
            return Err(DoudizhuError::TooManyPlays { found, max });
        }
        if landlord == 0 {
            return Err(DoudizhuError::LandlordNeverPlayed);
        }
        if self.winner == Side::Farmers && a + b == 0 {
            return Err(DoudizhuError::FarmersNeverPlayed);
        }
        self.check()?;
        self.reckon(self.spring())
    }

    pub(crate) fn spring(&self) -> Spring {
        match (self.winner, self.plays) {
            (Side::Landlord, [_, 0, 0]) => Spring::Spring,
            (Side::Farmers, [1, _, _]) => Spring::AntiSpring,
            _ => Spring::None,
        }
    }

    /// The arithmetic alone, whether or not the rules allow such a hand.
    pub(crate) fn reckon(&self, spring: Spring) -> Result<Scored> {
        let factors = [
            ("bid", self.bid, self.bid.into()),
            ("robs", self.robs, 2_u64.saturating_pow(self.robs)),
            (BOMBS, self.bombs, 2_u64.saturating_pow(self.bombs)),
            (HARD_BOMBS, self.hard_bombs, 4_u64.saturating_pow(self.hard_bombs)),
            (SPRING, (spring == Spring::Spring).into(), 2),
            ("anti-spring", (spring == Spring::AntiSpring).into(), 2),
        ];
        let present = factors.into_iter().filter(|&(_, count, _)| count > 0);
        let factors: Vec<_> = present.map(|(reason, count, times)| Factor { reason, count, times }).collect();
        let multiplier = factors.iter().map(|factor| factor.times).fold(1, u64::saturating_mul);

        let base = if self.wild { (3 * u64::from(self.base)).div_ceil(2) } else { self.base.into() };
        let cap = self.cap.map_or(u64::MAX, u64::from);
        let doubles = |farmer: usize| u8::from(self.doubled[farmer]) + u8::from(self.doubled[0]);
        let own = [1, 2].map(|farmer| multiplier.saturating_mul(1 << doubles(farmer)));
        let sign = if self.winner == Side::Landlord { -1 } else { 1 };
        let [a, b] = own.map(|times| sign * i128::from(base) * i128::from(times.min(cap)));
        if (a + b).abs() > MAX_SCORE.into() {
            return Err(DoudizhuError::ScoreTooLarge);
        }
        let (capped, scores) = (own.iter().any(|&times| times > cap), [-a - b, a, b].map(|score| score as i64));
        Ok(Scored { base, factors, multiplier, spring, capped, scores })
    }

    fn check(&self) -> Result<()> {
        let (bombs, most_robs) = (u64::from(self.bombs) + u64::from(self.hard_bombs), Robbing::RobBack.most_robs());
        Err(match () {
            _ if self.base == 0 || self.cap == Some(0) => DoudizhuError::BadStakes,
            _ if !(1..=3).contains(&self.bid) => DoudizhuError::BadBid { found: self.bid },
            _ if self.robs > most_robs => DoudizhuError::TooManyRobs { found: self.robs, max: most_robs },
            _ if bombs > MAX_BOMBS => DoudizhuError::TooManyBombs { found: bombs },
            _ if self.hard_bombs > 0 && !self.wild => DoudizhuError::NoHardBombs,
            _ => return Ok(()),
        })
    }
}
