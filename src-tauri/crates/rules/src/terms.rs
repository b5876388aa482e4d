use std::str::FromStr;

use crate::{Customs, Prizes, RuleError, RuleSet};

pub const MAX_PRIZES_PER_TIER: u32 = 999;
const MAX_RANKED_THROWS: u32 = 20;

/// When a game is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// On the throw that takes the last ordinary prize, even in mid-round.
    #[default]
    LastPrize,
    /// After the last prize, when each player has had one more throw for the title.
    ExtraLap,
    /// At the last prize if the title is held; otherwise as a title contest.
    UntilCrown,
    /// No prizes: once the title is held, each of the others gets one throw to beat it.
    TitleContest,
    /// After so many laps, or with the last prize if that comes first.
    Rounds,
    /// No prizes: everyone throws so many times, and the best throws decide the places.
    Ranked,
}

impl Ending {
    /// Those that need no count of laps. For every ending, see [`Self::every`].
    pub const ALL: [Self; 4] = [Self::LastPrize, Self::ExtraLap, Self::UntilCrown, Self::TitleContest];

    pub fn every() -> impl Iterator<Item = Self> {
        [Self::LastPrize, Self::ExtraLap, Self::UntilCrown, Self::Rounds, Self::TitleContest, Self::Ranked].into_iter()
    }

    pub fn needs_laps(self) -> bool {
        matches!(self, Self::Rounds | Self::Ranked)
    }

    pub fn has_prizes(self) -> bool {
        !matches!(self, Self::TitleContest | Self::Ranked)
    }

    pub fn takes_laps(self) -> bool {
        self.has_contest() || self.needs_laps()
    }

    pub fn has_contest(self) -> bool {
        matches!(self, Self::UntilCrown | Self::TitleContest)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::LastPrize => "last-prize",
            Self::ExtraLap => "extra-lap",
            Self::UntilCrown => "until-crown",
            Self::TitleContest => "title-contest",
            Self::Rounds => "rounds",
            Self::Ranked => "ranked",
        }
    }
}

impl FromStr for Ending {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<Self, RuleError> {
        Self::every().find(|ending| ending.name() == name).ok_or_else(|| RuleError::UnknownEnding {
            name: name.to_owned(),
            known: Self::every().map(Self::name).collect::<Vec<_>>().join(", "),
        })
    }
}

/// What a table agrees on before the first throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    rules: RuleSet,
    ending: Ending,
    pool: Prizes,
    laps: Option<u32>,
    customs: Customs,
}

impl Terms {
    pub fn new(rules: RuleSet, ending: Ending, pool: Prizes) -> Result<Self, RuleError> {
        if let Some(found) = pool.counts().into_iter().find(|&count| count > MAX_PRIZES_PER_TIER) {
            return Err(RuleError::PoolTooLarge { found, max: MAX_PRIZES_PER_TIER });
        }
        match (ending.has_prizes(), pool.total()) {
            (true, 0) => Err(RuleError::EmptyPool),
            (false, 1..) => Err(RuleError::PoolInContest),
            _ => Ok(Self { pool, ..Self::customary(rules, ending) }),
        }
    }

    /// The rule set's customary pool, or none where only the title is at stake.
    pub fn customary(rules: RuleSet, ending: Ending) -> Self {
        let pool = if ending.has_prizes() { rules.customary_pool() } else { Prizes::default() };
        Self { rules, ending, pool, laps: None, customs: Customs::default() }
    }

    /// Counts the rounds of an ending that needs them, or caps the laps that a title contest may go with the title vacant.
    pub fn with_laps(self, laps: Option<u32>) -> Result<Self, RuleError> {
        match laps {
            Some(laps) if laps == 0 || !self.ending.takes_laps() => Err(RuleError::BadLaps),
            Some(laps) if self.ending == Ending::Ranked && laps > MAX_RANKED_THROWS => {
                Err(RuleError::TooManyThrowsEach { max: MAX_RANKED_THROWS })
            }
            None if self.ending.needs_laps() => Err(RuleError::LapsNeeded),
            _ => Ok(Self { laps, ..self }),
        }
    }

    /// An ending without prizes leaves out those that cannot come into play.
    #[must_use]
    pub fn with_customs(self, customs: Customs) -> Self {
        let customs = match self.ending {
            Ending::TitleContest => customs.in_a_contest(),
            Ending::Ranked => customs.when_ranked(),
            _ => customs,
        };
        Self { customs, ..self }
    }

    #[inline]
    pub fn customs(self) -> Customs {
        self.customs
    }

    pub fn laps(self) -> Option<u32> {
        self.laps
    }

    #[inline]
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
        Self::customary(RuleSet::default(), Ending::default())
    }
}
