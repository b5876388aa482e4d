//! At a real bowl the referee may note only what a throw won.

use std::{fmt, str::FromStr};

use crate::{Custom, Customs, RuleError, RuleSet, Throw, Tier, dice::is_separator};

/// A tier called in place of faces. As text, its key or `sijin+yixiu`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    tier: Tier,
    carries: Option<Tier>,
}

/// A turn as the referee noted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Noted {
    Throw(Throw),
    Call(Call),
}

const CARRYING: [Call; 2] =
    [Call { tier: Tier::Sijin, carries: Some(Tier::Erju) }, Call { tier: Tier::Sijin, carries: Some(Tier::Yixiu) }];

const TIER_WORDS: [(Tier, [&str; 2]); 5] = [
    (Tier::Yixiu, ["一秀", "一秀"]),
    (Tier::Erju, ["二举", "二舉"]),
    (Tier::Sijin, ["四进", "四進"]),
    (Tier::Sanhong, ["三红", "三紅"]),
    (Tier::Duitang, ["对堂", "對堂"]),
];
const BLANK_WORDS: [&str; 4] = ["无奖", "無獎", "没中", "沒中"];
const VOID_WORDS: [&str; 1] = ["出碗"];
/// Each is part of the name of a title throw, and of no other.
const TITLE_WORDS: [&str; 13] =
    ["zhuangyuan", "状元", "狀元", "插金花", "六杯", "六勃", "遍地", "五王", "五红", "五紅", "五子", "四红", "四紅"];

impl Call {
    /// What may be called at such a table, largest prize first.
    pub fn allowed(rules: RuleSet, customs: Customs) -> Vec<Self> {
        let mut calls = Vec::new();
        for tier in rules.tiers() {
            calls.push(Self { tier, carries: None });
            calls.extend(CARRYING.into_iter().filter(|call| call.tier == tier && customs.has(Custom::Carry)));
        }
        calls
    }

    pub fn tier(self) -> Tier {
        self.tier
    }

    /// The prize that a 四进's spare dice play for.
    pub fn carries(self) -> Option<Tier> {
        self.carries
    }

    fn read(words: &str) -> Option<Self> {
        let Some((first, second)) = words.split_once(['+', '＋', '带', '帶']) else {
            return Some(Self { tier: tier_named(words)?, carries: None });
        };
        let call = Self { tier: tier_named(first)?, carries: Some(tier_named(second)?) };
        CARRYING.contains(&call).then_some(call)
    }
}

fn tier_named(word: &str) -> Option<Tier> {
    TIER_WORDS.into_iter().find(|(tier, words)| word == tier.key() || words.contains(&word)).map(|(tier, _)| tier)
}

fn is_title(words: &str) -> bool {
    let is_level = |rules: RuleSet| {
        rules.levels().iter().any(|level| level.name == words && level.reward == Some(crate::Reward::Zhuangyuan))
    };
    TITLE_WORDS.iter().any(|word| words.contains(word)) || is_level(RuleSet::default())
}

/// Reads what [`Throw`] does, and calls such as `erju`, `二举`, `sijin+yixiu` or `四进带一秀`.
impl FromStr for Noted {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let not_a_throw = match text.parse() {
            Ok(throw) => return Ok(Self::Throw(throw)),
            Err(error) => error,
        };
        let words = text.replace(is_separator, "").to_lowercase();
        match Call::read(&words) {
            Some(call) => Ok(Self::Call(call)),
            None if BLANK_WORDS.contains(&words.as_str()) => Ok(Self::Throw(Throw::Blank)),
            None if VOID_WORDS.contains(&words.as_str()) => Ok(Self::Throw(Throw::Void)),
            None if is_title(&words) => Err(RuleError::CalledTitle),
            None => Err(not_a_throw),
        }
    }
}

impl From<Throw> for Noted {
    fn from(throw: Throw) -> Self {
        Self::Throw(throw)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tier.key())?;
        self.carries.map_or(Ok(()), |carried| write!(f, "+{}", carried.key()))
    }
}
