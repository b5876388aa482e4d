//! A custom changes what a judged throw wins, or whose turn it is. It never changes how a throw is judged.

use std::{fmt, str::FromStr};

use crate::{Dice, MAX_PLAYERS, Reward, RuleError, RuleSet, Tier};

/// The most in play under [`Custom::BigTable`].
pub const BIG_TABLE_PLAYERS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Custom {
    /// 四进带一秀: the 4s among a 四进's spare dice win their own prize too.
    Carry,
    /// 插金花兼对堂: 插金花 also wins every 对堂 that is left.
    GoldenDuitang,
    /// 六杯红全拿: six 4s win every prize that is left.
    SixReds,
    /// 以最后一次为准: only each player's latest title throw counts.
    LatestTitle,
    /// 出碗停一轮: while there are prizes, a void throw also costs the next turn.
    VoidSkips,
    /// 大桌.
    BigTable,
}

impl Custom {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Carry, Self::GoldenDuitang, Self::SixReds, Self::LatestTitle, Self::VoidSkips, Self::BigTable]
            .into_iter()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Carry => "carry",
            Self::GoldenDuitang => "golden-duitang",
            Self::SixReds => "six-reds",
            Self::LatestTitle => "latest-title",
            Self::VoidSkips => "void-skips",
            Self::BigTable => "big-table",
        }
    }

    /// A throw that the custom is about, if it is about faces.
    pub fn example(self) -> Option<Dice> {
        let faces = match self {
            Self::Carry => "222241",
            Self::GoldenDuitang => "444411",
            Self::SixReds => "444444",
            Self::LatestTitle => "444412",
            Self::VoidSkips | Self::BigTable => return None,
        };
        faces.parse().ok()
    }
}

impl FromStr for Custom {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<Self, RuleError> {
        Self::all().find(|custom| custom.name() == name).ok_or_else(|| RuleError::UnknownCustom {
            name: name.to_owned(),
            known: Self::all().map(Self::name).collect::<Vec<_>>().join(", "),
        })
    }
}

/// The customs that a table keeps. As text, their names with commas between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Customs(u8);

impl Customs {
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, RuleError> {
        names.into_iter().try_fold(Self::default(), |customs, name| Ok(customs.with(name.as_ref().parse()?)))
    }

    #[must_use]
    pub fn with(self, custom: Custom) -> Self {
        Self(self.0 | 1 << custom as u8)
    }

    #[inline]
    pub fn has(self, custom: Custom) -> bool {
        self.0 & 1 << custom as u8 != 0
    }

    pub fn names(self) -> Vec<&'static str> {
        Custom::all().filter(|&custom| self.has(custom)).map(Custom::name).collect()
    }

    /// Those that can come into play where there are no prizes.
    pub(crate) fn in_a_contest(self) -> Self {
        Self(self.0 & Self::default().with(Custom::LatestTitle).with(Custom::BigTable).0)
    }

    pub(crate) fn when_ranked(self) -> Self {
        Self(self.0 & Self::default().with(Custom::BigTable).0)
    }

    /// Whether fair dice win something else under these customs than under none.
    #[inline]
    pub fn change_winnings(self) -> bool {
        use Custom::{Carry, GoldenDuitang, LatestTitle, SixReds};
        self.has(Carry) || self.has(GoldenDuitang) || self.has(SixReds) || self.has(LatestTitle)
    }

    /// [`RuleSet::scoring`], with the 4s that a 四进 carries.
    pub fn scoring(self, rules: RuleSet, dice: Dice) -> [bool; 6] {
        let carries =
            self.has(Custom::Carry) && rules.reward(rules.rank(dice).level()) == Some(Reward::Prize(Tier::Sijin));
        let (scoring, faces) = (rules.scoring(dice), dice.faces());
        std::array::from_fn(|die| scoring[die] || (carries && faces[die] == 4))
    }

    pub fn max_players(self) -> usize {
        if self.has(Custom::BigTable) { BIG_TABLE_PLAYERS } else { MAX_PLAYERS }
    }

    /// With [`Custom::BigTable`] added, if so many players need it.
    #[must_use]
    pub fn with_room_for(self, players: usize) -> Self {
        if players > MAX_PLAYERS { self.with(Custom::BigTable) } else { self }
    }
}

impl FromStr for Customs {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::named(text.split_terminator(','))
    }
}

impl fmt::Display for Customs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names().join(","))
    }
}
