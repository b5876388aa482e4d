use std::str::FromStr;

use crate::{Prizes, RuleError, RuleSet};

pub const MAX_PRIZES_PER_TIER: u32 = 999;

/// When a game is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// On the throw that takes the last ordinary prize, even in mid-round.
    #[default]
    LastPrize,
}

impl Ending {
    const ALL: [Self; 1] = [Self::LastPrize];

    pub fn name(self) -> &'static str {
        match self {
            Self::LastPrize => "last-prize",
        }
    }
}

impl FromStr for Ending {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<Self, RuleError> {
        Self::ALL.into_iter().find(|ending| ending.name() == name).ok_or_else(|| RuleError::UnknownEnding {
            name: name.to_owned(),
            known: Self::ALL.map(Self::name).join(", "),
        })
    }
}

/// What a table agrees on before the first throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    rules: RuleSet,
    ending: Ending,
    pool: Prizes,
}

impl Terms {
    pub fn new(rules: RuleSet, ending: Ending, pool: Prizes) -> Result<Self, RuleError> {
        if let Some(found) = pool.counts().into_iter().find(|&count| count > MAX_PRIZES_PER_TIER) {
            return Err(RuleError::PoolTooLarge { found, max: MAX_PRIZES_PER_TIER });
        }
        if pool.total() == 0 {
            return Err(RuleError::EmptyPool);
        }
        Ok(Self { rules, ending, pool })
    }

    pub fn rules(self) -> RuleSet {
        self.rules
    }

    pub fn ending(self) -> Ending {
        self.ending
    }

    /// The prizes on the table at the start.
    pub fn pool(self) -> Prizes {
        self.pool
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self { rules: RuleSet::default(), ending: Ending::default(), pool: Prizes::STANDARD }
    }
}
