use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The strength of a computer player.
pub(super) type Computer = bobing_twenty_four::Strength;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CardKind {
    Doudizhu,
    TwentyFour,
}
