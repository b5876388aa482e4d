use crate::{Call, Level, Prizes, Reward, Seat, Throw, Tier};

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

/// An [`Outcome`], and what the table's customs add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// A called throw has no faces, so it stands here as a [`Throw::Blank`] with the tier's award.
    pub outcome: Outcome,
    pub call: Option<Call>,
    /// Prizes won through a custom.
    pub extra: Prizes,
    /// What the holder's own lesser throw did, where only the latest counts.
    pub fall: Option<Fall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fall {
    Lowered,
    /// To this seat's latest title throw.
    LostTo(Seat),
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, call: None, extra: Prizes::default(), fall: None }
    }
}

impl Verdict {
    /// [`Award::key`], or the name of the fall.
    pub fn award_key(self) -> &'static str {
        match self.fall {
            Some(Fall::Lowered) => "lowered-crown",
            Some(Fall::LostTo(_)) => "lost-crown",
            None => self.outcome.award.key(),
        }
    }
}
