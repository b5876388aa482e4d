//! From the facts of a hand to its score. The multiplier is always derived.

use serde::{Deserialize, Serialize};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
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

/// One reason for the multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Factor {
    #[ts(type = r#""bid" | "robs" | "bombs" | "hard-bombs" | "spring" | "rocket-spring" | "anti-spring""#)]
    pub reason: &'static str,
    pub count: u32,
    pub times: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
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
        self.score_with(match self.winner {
            _ if landlord == 0 => return Err(DoudizhuError::LandlordNeverPlayed),
            Side::Farmers if a + b == 0 => return Err(DoudizhuError::FarmersNeverPlayed),
            Side::Landlord if a + b == 0 => Spring::Spring,
            Side::Farmers if landlord == 1 => Spring::AntiSpring,
            _ => Spring::None,
        })
    }

    pub(crate) fn score_with(&self, spring: Spring) -> Result<Scored> {
        self.check()?;
        let factors = [
            ("bid", self.bid, self.bid.into()),
            ("robs", self.robs, 1 << self.robs),
            ("bombs", self.bombs, 1 << self.bombs),
            ("hard-bombs", self.hard_bombs, 4_u64.pow(self.hard_bombs)),
            ("spring", (spring == Spring::Spring).into(), 2),
            ("anti-spring", (spring == Spring::AntiSpring).into(), 2),
        ];
        let present = factors.into_iter().filter(|&(_, count, _)| count > 0);
        let factors: Vec<_> = present.map(|(reason, count, times)| Factor { reason, count, times }).collect();
        let multiplier: u64 = factors.iter().map(|factor| factor.times).product();

        let base = if self.wild { (3 * u64::from(self.base)).div_ceil(2) } else { self.base.into() };
        let cap = self.cap.map_or(u64::MAX, u64::from);
        let own = [1, 2].map(|farmer| multiplier << (u8::from(self.doubled[farmer]) + u8::from(self.doubled[0])));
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
