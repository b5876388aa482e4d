use crate::{Level, Reward, Seat, Throw, Tier};

/// What a throw did for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    Nothing,
    Prize(Tier),
    /// The tier had run out. A throw never falls down to a lower tier.
    SoldOut(Tier),
    Crown(CrownChange),
}

/// What a title throw did to the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrownChange {
    /// The title was vacant.
    Crowned,
    Took,
    /// The holder beat their own throw.
    Improved,
    /// Lower than or equal to the throw to beat.
    Below,
}

impl Award {
    /// The award's stable name; with [`Self::reward`] it identifies the award.
    pub fn key(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Prize(_) => "prize",
            Self::SoldOut(_) => "sold-out",
            Self::Crown(CrownChange::Crowned) => "crowned",
            Self::Crown(CrownChange::Took) => "took-crown",
            Self::Crown(CrownChange::Improved) => "improved-crown",
            Self::Crown(CrownChange::Below) => "below-crown",
        }
    }

    /// The inverse of [`Self::key`] and the key of [`Self::reward`].
    pub fn from_keys(award: &str, reward: Option<&str>) -> Option<Self> {
        use CrownChange::{Below, Crowned, Improved, Took};
        Tier::ALL
            .into_iter()
            .flat_map(|tier| [Self::Prize(tier), Self::SoldOut(tier)])
            .chain([Crowned, Took, Improved, Below].map(Self::Crown))
            .chain([Self::Nothing])
            .find(|known| known.key() == award && known.reward().map(Reward::key) == reward)
    }

    /// What the throw played for, whether or not it got it.
    pub fn reward(self) -> Option<Reward> {
        match self {
            Self::Nothing => None,
            Self::Prize(tier) | Self::SoldOut(tier) => Some(Reward::Prize(tier)),
            Self::Crown(_) => Some(Reward::Zhuangyuan),
        }
    }
}

/// A judged throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub seat: Seat,
    pub throw: Throw,
    /// `None` where the faces were not noted.
    pub level: Option<Level>,
    pub award: Award,
}
