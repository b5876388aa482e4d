use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A kind of ordinary prize. The title is not a tier: there is always exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Yixiu,
    Erju,
    Sijin,
    Sanhong,
    Duitang,
}

impl Tier {
    /// From the smallest prize to the largest.
    pub const ALL: [Self; 5] = [Self::Yixiu, Self::Erju, Self::Sijin, Self::Sanhong, Self::Duitang];

    pub fn key(self) -> &'static str {
        match self {
            Self::Yixiu => "yixiu",
            Self::Erju => "erju",
            Self::Sijin => "sijin",
            Self::Sanhong => "sanhong",
            Self::Duitang => "duitang",
        }
    }
}

/// What a throw plays for: an ordinary prize or the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    Zhuangyuan,
    #[serde(untagged)]
    Prize(Tier),
}

impl Reward {
    pub fn key(self) -> &'static str {
        match self {
            Self::Prize(tier) => tier.key(),
            Self::Zhuangyuan => "zhuangyuan",
        }
    }
}

/// A count for each tier: a pool, or what one player has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Prizes {
    pub yixiu: u32,
    pub erju: u32,
    pub sijin: u32,
    pub sanhong: u32,
    pub duitang: u32,
}

impl Prizes {
    /// The counts in the order of [`Tier::ALL`].
    #[inline]
    pub fn counts(self) -> [u32; 5] {
        Tier::ALL.map(|tier| self[tier])
    }

    pub fn total(self) -> u32 {
        self.counts().into_iter().fold(0, u32::saturating_add)
    }
}

impl From<[u32; 5]> for Prizes {
    fn from([yixiu, erju, sijin, sanhong, duitang]: [u32; 5]) -> Self {
        Self { yixiu, erju, sijin, sanhong, duitang }
    }
}

impl Index<Tier> for Prizes {
    type Output = u32;

    #[inline]
    fn index(&self, tier: Tier) -> &u32 {
        match tier {
            Tier::Yixiu => &self.yixiu,
            Tier::Erju => &self.erju,
            Tier::Sijin => &self.sijin,
            Tier::Sanhong => &self.sanhong,
            Tier::Duitang => &self.duitang,
        }
    }
}

impl IndexMut<Tier> for Prizes {
    #[inline]
    fn index_mut(&mut self, tier: Tier) -> &mut u32 {
        match tier {
            Tier::Yixiu => &mut self.yixiu,
            Tier::Erju => &mut self.erju,
            Tier::Sijin => &mut self.sijin,
            Tier::Sanhong => &mut self.sanhong,
            Tier::Duitang => &mut self.duitang,
        }
    }
}
