use serde::Serialize;
use ts_rs::TS;

use crate::{Camel, Die};

/// Why a position or a change to it is refused. Serialises as a stable `code` with its fields.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CamelError {
    #[error("the edition is 1 or 2, not {found}")]
    UnknownEdition { found: u8 },
    #[error("there is no camel \"{name}\" in this edition")]
    UnknownCamel { name: String },
    #[error("the {camel} camel is missing")]
    CamelMissing { camel: Camel },
    #[error("the {camel} camel stands on the track twice")]
    CamelTwice { camel: Camel },
    #[error("the track has spaces 1 to 16, not \"{found}\"")]
    UnknownSpace { found: String },
    #[error("a tile is 1 or -1, not {found}")]
    UnknownTile { found: i64 },
    #[error("no tile lies on space 1")]
    TileOnStart,
    #[error("space {space} cannot hold both a tile and a camel")]
    TileUnderCamel { space: i8 },
    #[error("a tile on space {space} would be next to another")]
    TilesTouch { space: i8 },
    #[error("there is no die \"{name}\" in this edition")]
    UnknownDie { name: String },
    #[error("the {} die is listed twice", die.name())]
    DieTwice { die: Die },
    #[error("the {} die is not in the pyramid", die.name())]
    DieGone { die: Die },
    #[error("a camel's die shows 1 to 3, not {found}")]
    BadPips { found: u8 },
    #[error("in the second edition one die always stays in the pyramid")]
    PyramidEmpty,
    #[error("that camel has no such ticket")]
    NoTicket,
    #[error("a race has places 1 to 5, for racers only")]
    NoSuchPlace,
    #[error("the leg is over")]
    LegOver,
    #[error("the race is over")]
    RaceOver,
    #[error("no tile lies on space {space}")]
    NoTile { space: i8 },
    #[error("another tile lies on space {space}")]
    TileInTheWay { space: i8 },
}
